import type { Clock } from "../../../shared/protocol/clock.ts";
import { READY_HOLD_MS } from "../../../shared/protocol/control/wire.ts";

/** Times how long each player has held a hand up. */
export class RaisedHands {
  readonly #since = new Map<number, number>();

  constructor(private readonly clock: Clock) {}

  /** Takes one bit for each slot with a hand up. */
  set(slots: number): void {
    for (const slot of this.#since.keys()) if (!(slots >> slot & 1)) this.#since.delete(slot);
    for (let slot = 0; slots >> slot > 0; slot++) {
      if (slots >> slot & 1 && !this.#since.has(slot)) this.#since.set(slot, this.clock.now());
    }
  }

  /** From 0 to 1. */
  progress(slot: number): number {
    const since = this.#since.get(slot);
    return since === undefined ? 0 : Math.min(1, (this.clock.now() - since) / READY_HOLD_MS);
  }
}
