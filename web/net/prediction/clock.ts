import { TICK_MS } from "../../../shared/physics/tick.ts";

/** The share by which a clock may run fast or slow to reach its target. Nobody sees this much. */
const HURRY = 0.08;
const DAWDLE = 0.04;

/** Ticks. A clock further than this from its target jumps, where steering would take seconds. */
const JUMP = 6;

/** A clock in the room's ticks, made of this device's own and an offset that is steered. */
export class SteeredClock {
  #offset = NaN;
  #readAt = 0;

  /** The time in ticks, after steering towards an offset of `target` since the last reading. */
  read(nowMs: number, target: number): number {
    const now = nowMs / TICK_MS;
    const passed = Math.max(0, now - this.#readAt);
    const error = target - this.#offset;
    this.#readAt = Math.max(now, this.#readAt);
    this.#offset = Math.abs(error) <= JUMP
      ? this.#offset + Math.min(Math.max(error, -passed * DAWDLE), passed * HURRY)
      : target;
    return this.#readAt + this.#offset;
  }
}
