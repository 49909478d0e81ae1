import type { CDPSession } from "playwright-core";
import type { Guest } from "./guest.ts";

/** One finger on a guest's touch screen. Playwright's own can only tap. */
export class Finger {
  #isDown = false;

  private constructor(private readonly guest: Guest, private readonly session: CDPSession) {}

  /** Its places are the arena's, as that is drawn. */
  static async over(guest: Guest): Promise<Finger> {
    return new Finger(guest, await guest.page.context().newCDPSession(guest.page));
  }

  async dragTo(x: number, y: number): Promise<void> {
    const type = this.#isDown ? "touchMove" : "touchStart";
    this.#isDown = true;
    const touchPoints = [await this.guest.pointAt(x, y)];
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async lift(): Promise<void> {
    this.#isDown = false;
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}
