import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { playCue } from "../../audio/cues.ts";
import type { Sound } from "../../audio/sound.ts";
import type { View } from "../../net/view.ts";

/** Ticks out of the picture before it is sounded. Tracking is lost for less in a spin. */
const UNSEEN_TICKS = TICKS_PER_SECOND;

/** Sounds what happens to a player: arriving, being ready, and being lost by the camera. */
export class PlayerCues {
  #players = Infinity;
  readonly #wasReady: boolean[] = new Array(MAX_PLAYERS).fill(true);
  /** By slot: when a camera player was last seen, until their going has been sounded. */
  readonly #seenAt: number[] = new Array(MAX_PLAYERS).fill(Infinity);

  constructor(private readonly sound: Sound) {}

  /** `readyProgress` is 1 for a slot whose player is ready. */
  follow({ world, game, bodies, time }: View, readyProgress?: (slot: number) => number): void {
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
        playCue(this.sound, "unseen");
      }
    }
  }
}
