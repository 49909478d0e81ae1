import { TICKS_PER_SECOND } from "../../shared/physics/tick.ts";
import type { View } from "../net/view.ts";
import { Highlight } from "./highlight.ts";

/** Views kept: five seconds, since whoever is sent a clip has not seen what led up to it. */
const LENGTH = 150;

/** A round's best moment, which no later round overwrites. */
export interface Footage {
  readonly highlight: Highlight;
  /** The camera's picture at that moment, if its player takes action photos. */
  readonly photo: HTMLCanvasElement | undefined;
}

/** Follows round after round, and hands over the best moment of each for keeping. */
export class Reel {
  photo: Footage["photo"];
  #highlight = new Highlight(LENGTH);
  #game = "";
  #elapsed = 0;

  /** Takes each view, in any phase. */
  watch(view: View): void {
    const { phase, round: { game, elapsed, length } } = view.world;
    // A correction turns the round's clock back too, but by much less than a second.
    if (game !== this.#game || elapsed < this.#elapsed - TICKS_PER_SECOND) {
      this.#highlight.reset();
      this.photo = undefined;
    }
    this.#game = game;
    this.#elapsed = elapsed;
    if (phase === "playing" && length > 0) this.#highlight.watch(view);
  }

  /** Call when a round of `game` is over. There is nothing if this page saw nothing happen in it. */
  take(game: string): Footage | undefined {
    const footage = { highlight: this.#highlight, photo: this.photo };
    this.#highlight = new Highlight(LENGTH);
    this.photo = undefined;
    footage.highlight.finish();
    return game === this.#game && footage.highlight.duration > 0 ? footage : undefined;
  }
}
