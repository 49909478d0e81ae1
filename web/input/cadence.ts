import { TICK_MS } from "../../shared/physics/tick.ts";

/** Milliseconds by which a frame may be early and still count, since frames are never quite even. */
const SLACK_MS = 4;

/** Picks one frame a tick, which is all that the world can use, however fast the screen is. */
export class Cadence {
  #dueAtMs = -Infinity;

  isDue(nowMs: number): boolean {
    if (nowMs < this.#dueAtMs - SLACK_MS) return false;
    this.#dueAtMs = Math.max(this.#dueAtMs + TICK_MS, nowMs);
    return true;
  }
}
