import { TICK_MS } from "../../../shared/physics/tick.ts";
import { followShare } from "../landmarks.ts";

/** Milliseconds from the light to the browser's having the frame. A page can't measure it. */
export const CAMERA_MS = 30;

/** Milliseconds a millisecond by which the camera's clock may fall behind the page's. */
const DRIFT = 0.001;

/** Milliseconds. No frame waits this long for the model: the camera's clock has started again. */
const LONGEST_WAIT_MS = 500;

/** Milliseconds over which the delay is averaged. One that flickered would shake a moving limb. */
const MEMORY_MS = 700;

/** Measures how long after a movement the limb would follow it, if nothing were predicted. */
export class DelayMeter {
  /** From the frames' clock to the page's, as the frame that waited least has it. */
  #offsetMs = Infinity;
  #delayMs: number | undefined;

  /** Takes a frame whose pose is known at `nowMs`. Its stamp is on a clock of the camera's own. */
  update(frame: { stampMs: number; tookMs: number }, intervalMs: number, nowMs: number): number {
    const offsetMs = nowMs - frame.tookMs - frame.stampMs;
    this.#offsetMs = Math.min(this.#offsetMs + DRIFT * intervalMs, offsetMs);
    if (offsetMs - this.#offsetMs > LONGEST_WAIT_MS) this.#offsetMs = offsetMs;
    const ageMs = CAMERA_MS + nowMs - frame.stampMs - this.#offsetMs;
    // The limb takes an interval to get there, from the start of the tick that is being drawn.
    const delayMs = ageMs + intervalMs - TICK_MS / 2;
    const usualMs = this.#delayMs ?? delayMs;
    // A stall counts as one frame, and not for all of its length.
    const share = followShare(Math.min(intervalMs, MEMORY_MS / 10), MEMORY_MS);
    return this.#delayMs = usualMs + (Math.min(delayMs, 2 * usualMs) - usualMs) * share;
  }
}
