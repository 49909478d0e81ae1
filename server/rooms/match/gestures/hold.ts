/** Ticks for which the camera may lose a posture without its hold starting again. */
const FLICKER_TICKS = 15;

/** Times how long one person has kept up one posture. */
export class Hold {
  #since: number | undefined;
  #lastAt = 0;

  get isOn(): boolean {
    return this.#since !== undefined;
  }

  /** Gives the ticks for which it has been kept, and 0 at a moment when it is not seen. */
  look(isSeen: boolean, tick: number): number {
    if (!isSeen) {
      if (tick - this.#lastAt > FLICKER_TICKS) this.drop();
      return 0;
    }
    this.#lastAt = tick;
    return tick - (this.#since ??= tick);
  }

  drop(): void {
    this.#since = undefined;
  }
}
