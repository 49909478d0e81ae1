import type { Standings } from "./scores.ts";
import { WAITS } from "./waits.ts";

/** Shown before it is stored, a result would be taken back if another server took the room. */
export class WithheldResult {
  /** What pages go on seeing while a round's result is on its way to the store. */
  standings: Standings | undefined;
  #since = 0;

  constructor(
    private readonly world: { readonly tick: number },
    private readonly hooks: {
      save(then: (stored: boolean) => void): void;
      viewChanged(): void;
    },
  ) {}

  withhold(before: Standings): void {
    this.standings = before;
    this.#since = this.world.tick;
  }

  /** Tries to store the result, and shows it once that has worked or has failed for too long. */
  store(): void {
    const { standings } = this;
    if (!standings) return;
    this.hooks.save((stored) => {
      const hasWaited = this.world.tick - this.#since >= WAITS.unstored;
      if (this.standings !== standings || !(stored || hasWaited)) return;
      this.standings = undefined;
      this.hooks.viewChanged();
    });
  }
}
