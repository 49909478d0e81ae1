import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { VIEWPORTS, type Visit, visit } from "./browser.ts";

export const DEVICES = {
  phone: { viewport: VIEWPORTS.phone, hasTouch: true, isMobile: true },
  phoneOnItsSide: { viewport: VIEWPORTS.phoneOnItsSide, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 960, height: 540 } },
  tv: { viewport: VIEWPORTS.tv },
} satisfies Record<string, BrowserContextOptions>;

/** Someone at a browser, who knows the page only by what it shows and what its controls are called. */
export class Guest {
  readonly page: Page;
  readonly errors: string[];
  readonly requests: string[];

  constructor({ page, errors, requests }: Visit) {
    this.page = page;
    this.errors = errors;
    this.requests = requests;
  }

  /** Opens `url` with storage of its own. `prepare` runs first, to set the scene. */
  static async open(
    browser: Browser,
    url: string,
    device: BrowserContextOptions = DEVICES.laptop,
    prepare?: (page: Page) => unknown,
  ): Promise<Guest> {
    const guest = new Guest(await visit(browser, "about:blank", device));
    await prepare?.(guest.page);
    await guest.page.goto(url);
    return guest;
  }

  /** The topmost button of this name: the one in an open dialog, if there is one. */
  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  press(name: string): Promise<void> {
    return this.button(name).click();
  }

  /** Chooses a radio button or flips a switch. */
  choose(label: string): Promise<void> {
    return this.page.getByLabel(label, { exact: true }).last().click();
  }

  sees(text: string | RegExp): Promise<void> {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  seesNo(text: string | RegExp): Promise<void> {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor({ state: "hidden" });
  }

  /** Presses "Host a room", and gives the room's code. */
  async hostRoom(): Promise<string> {
    await this.press("Host a room");
    await this.page.waitForURL(/\/r\/[A-Z]{4}$/);
    return this.page.url().slice(-4);
  }

  /** Fills in the join form and waits for the room. */
  async join(way: "Join with camera" | "Play without camera" | "Watch", name?: string) {
    if (name !== undefined) await this.page.getByLabel("Name").fill(name);
    await this.press(way);
    await this.isInRoom();
  }

  isInRoom(): Promise<void> {
    return this.page.getByRole("navigation", { name: "Room" }).waitFor({ state: "attached" });
  }

  /** Where a point of the arena is in the window. */
  async pointAt(x: number, y: number): Promise<{ x: number; y: number }> {
    const box = (await this.page.getByRole("img", { name: "The arena" }).boundingBox())!;
    const scale = Math.min(box.width / 1920, box.height / 1080);
    return {
      x: box.x + box.width / 2 + (x - 960) * scale,
      y: box.y + box.height / 2 + (y - 540) * scale,
    };
  }

  /**
   * Fails if axe finds a serious fault, if the page is wider than the screen, or if it has thrown.
   * With `ALOFT_SCREENSHOTS` set to a folder, it also saves a picture there.
   */
  async inspect(screen: string): Promise<void> {
    const folder = Deno.env.get("ALOFT_SCREENSHOTS");
    if (folder) await this.page.screenshot({ path: join(folder, `${screen}.png`) });
    if (!await this.page.evaluate("'axe' in window")) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'], preload: false })",
    );
    const faults = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
    assert.deepEqual(faults, [], `axe on ${screen}: ${faults.join("\n")}`);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= this.page.viewportSize()!.width, `${screen} is ${width} px wide`);
    assert.deepEqual(this.errors, []);
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
