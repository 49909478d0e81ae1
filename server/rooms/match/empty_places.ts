import { tweenAt } from "../../../shared/body/body.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import type { World } from "../../../shared/world/world.ts";
import { ticks } from "./waits.ts";

/** Ticks out of the picture after which nobody waits for a player. Tracking is lost for less. */
const UNSEEN_TICKS = ticks(3);

/** Tells which seats at a camera have nobody in them. */
export class EmptyPlaces {
  readonly #seenAt = new Float64Array(MAX_PLAYERS).fill(-Infinity);
  #lookedAt = 0;

  constructor(private readonly world: World) {}

  /** One bit for each such slot. A seat is empty until someone has been seen in it. */
  get slots(): number {
    let slots = 0;
    for (const { slot, input } of this.world.players) {
      const isUnseen = this.#lookedAt - this.#seenAt[slot] >= UNSEEN_TICKS;
      if (input === "camera" && isUnseen) slots |= 1 << slot;
    }
    return slots;
  }

  look(): void {
    const { players, bodies, tick } = this.world;
    this.#lookedAt = tick;
    for (const { slot } of players) {
      if (tweenAt(bodies[slot], tick)?.seen) this.#seenAt[slot] = tick;
    }
  }
}
