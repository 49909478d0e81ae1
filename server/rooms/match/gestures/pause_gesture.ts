import { TICKS_PER_SECOND } from "../../../../shared/physics/tick.ts";
import { Hold } from "./hold.ts";
import { hasArmsCrossed, type Joints } from "./postures.ts";

/** Ticks. A dance or a swing passes through crossed arms in well under this. */
const HOLD_TICKS = TICKS_PER_SECOND;

/** Watches one person for forearms that are crossed and kept so. */
export class PauseGesture {
  readonly #hold = new Hold();
  #isSpent = false;

  /** True once for each time that the gesture is made, however long it is kept. */
  look(body: Joints | undefined, span: number, tick: number): boolean {
    const held = this.#hold.look(body !== undefined && hasArmsCrossed(body, span), tick);
    this.#isSpent &&= this.#hold.isOn;
    if (this.#isSpent || held < HOLD_TICKS) return false;
    return this.#isSpent = true;
  }
}
