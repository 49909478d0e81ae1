import { TICKS_PER_SECOND } from "../../shared/physics/tick.ts";
import type { View } from "../net/view.ts";
import type { Highlight } from "./highlight.ts";

/** The share of real speed. */
const SPEED = 0.4;
/** Seconds of the live arena before each showing: the first is the confetti's. */
const FIRST_WAIT = 2;
const LATER_WAIT = 4;

/** Takes turns, during the results, between the live arena and the best moment in slow motion. */
export class Replay {
  readonly #highlight: Highlight;
  /** Seconds into this showing. Below 0 it has yet to begin. */
  #seconds = -FIRST_WAIT;
  #showings = 0;

  constructor(highlight: Highlight) {
    this.#highlight = highlight;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#seconds * SPEED * TICKS_PER_SECOND / this.#highlight.duration;
  }

  rewind(): void {
    this.#seconds = -FIRST_WAIT;
    this.#showings = 0;
  }

  /** Gives way to the live arena for a while, as when somebody raises their hands. */
  interrupt(): void {
    this.#seconds = Math.min(this.#seconds, -1);
  }

  /** The view to show `elapsed` seconds after the last, if it is the replay's turn. */
  advance(elapsed: number, repeat: boolean): View | undefined {
    const before = this.#seconds;
    this.#seconds += elapsed;
    if (this.#seconds < 0 || this.#highlight.duration === 0) return undefined;
    if (this.#showings > 0 && !repeat) return undefined;
    if (this.progress >= 1) {
      this.#seconds = -LATER_WAIT;
      this.#showings++;
      return undefined;
    }
    const rate = SPEED * TICKS_PER_SECOND;
    return this.#highlight.viewAt(before * rate, this.#seconds * rate);
  }

  /** The replay's own time for `elapsed` seconds of real time. */
  slow(elapsed: number): number {
    return elapsed * SPEED;
  }
}
