import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { type Cue, playCue } from "../../audio/cues.ts";
import type { Sound } from "../../audio/sound.ts";
import type { View } from "../../net/view.ts";
import type { Hints } from "../avatar/hint_card.ts";
import type { Roster } from "../avatar/players.ts";

/** Ticks out of the picture before it is sounded. Tracking is lost for less in a spin. */
const UNSEEN_TICKS = TICKS_PER_SECOND;

/** Ticks between two sounds about one player's framing, so that a bad corner does not nag. */
const QUIET_TICKS = 4 * TICKS_PER_SECOND;

/** Sounds what happens to a player: arriving, being ready, a new hint, and being lost by the camera. */
export class PlayerCues {
  #players = Infinity;
  readonly #wasReady: boolean[] = new Array(MAX_PLAYERS).fill(true);
  /** By slot: when a camera player was last seen, until their going has been sounded. */
  readonly #seenAt: number[] = new Array(MAX_PLAYERS).fill(Infinity);
  readonly #soundedAt: number[] = new Array(MAX_PLAYERS).fill(-Infinity);
  #hints: Hints = [];

  constructor(private readonly sound: Sound) {}

  follow({ world, game, bodies, time }: View, { readyProgress, hints }: Roster): void {
    if (world.players.length > this.#players && !game.scored) playCue(this.sound, "arrived");
    this.#players = world.players.length;

    for (let lane = 0; lane < bodies.length; lane++) {
      const { slot, pose } = bodies[lane];
      const isReady = readyProgress?.(slot) === 1;
      if (isReady && !this.#wasReady[slot]) playCue(this.sound, "ready");
      this.#wasReady[slot] = isReady;

      if (world.players[lane].input !== "camera") this.#seenAt[slot] = Infinity;
      else if (pose.seen !== 0) this.#seenAt[slot] = time;
      else if (time - this.#seenAt[slot] >= UNSEEN_TICKS) {
        this.#seenAt[slot] = Infinity;
        this.#warn(slot, "unseen", time);
      }
      const hint = hints?.[slot];
      if (hint && hint !== this.#hints[slot]) {
        this.#warn(slot, hint === "nobody" ? "unseen" : "hint", time);
      }
    }
    if (hints) this.#hints = hints;
  }

  #warn(slot: number, cue: Cue, time: number): void {
    // A room that restarts counts its ticks afresh.
    if (Math.abs(time - this.#soundedAt[slot]) < QUIET_TICKS) return;
    this.#soundedAt[slot] = time;
    playCue(this.sound, cue);
  }
}
