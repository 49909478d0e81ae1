import type { Point } from "../physics/slide.ts";
import type { Aim, PostureAim } from "../world/aim.ts";
import type { Game } from "../world/game.ts";
import { chance } from "../world/random.ts";
import type { World } from "../world/world.ts";
import { knockAbout } from "./knock_about.ts";

/** Ticks between two looks at the game. With a bot's reaction, it answers after 200 to 300 ms. */
const LOOK_TICKS = 6;

/** Units by which a hand may be off, and the ticks over which that error wanders. */
const SLIP = 22;
const SLIP_TICKS = 40;

/** Turns the game's perfect aim into a person's: late, and a little off. */
export class Reaction {
  readonly #slot: number;
  readonly #seed: number;
  readonly #delayTicks: number;
  /** What it has seen and not yet acted on, oldest first. */
  readonly #seen: { tick: number; aim: Aim | PostureAim | undefined }[] = [];
  #aim: Aim | PostureAim | undefined;
  /** The tick that its error has wandered to. It stops while the player keeps still. */
  #slipTick = 0;

  constructor(slot: number, seed: number, delayTicks: number) {
    this.#slot = slot;
    this.#seed = seed;
    this.#delayTicks = delayTicks;
  }

  /** What the player is acting on now. Call it every few ticks, in any phase. */
  aim(world: World, game: Game): Aim | PostureAim | undefined {
    const { tick } = world;
    const seen = this.#seen;
    if (tick - (seen.at(-1)?.tick ?? -Infinity) >= LOOK_TICKS) {
      seen.push({ tick, aim: this.#look(world, game) });
    }
    while (tick - seen[0].tick >= this.#delayTicks) this.#aim = seen.shift()!.aim;
    return this.#aim;
  }

  #look(world: World, game: Game): Aim | PostureAim | undefined {
    if (world.phase !== "playing" && world.phase !== "lobby") return undefined;
    const aim = game.aim ? game.aim(world, world.state, this.#slot) : knockAbout(world, this.#slot);
    if (!aim) return undefined;
    if (!("still" in aim && aim.still)) this.#slipTick = world.tick;
    const dx = this.#slip(0, this.#slipTick);
    const dy = this.#slip(1, this.#slipTick);
    const slipped = ({ x, y }: Point): Point => ({ x: x + dx, y: y + dy });
    if ("chest" in aim) {
      return { chest: aim.chest, left: slipped(aim.left), right: slipped(aim.right) };
    }
    return { ...aim, ...slipped(aim) };
  }

  #slip(axis: number, tick: number): number {
    const knot = Math.floor(tick / SLIP_TICKS);
    const share = tick / SLIP_TICKS - knot;
    const blend = chance(this.#seed, axis, knot) * (1 - share) +
      chance(this.#seed, axis, knot + 1) * share;
    return (blend * 2 - 1) * SLIP;
  }
}
