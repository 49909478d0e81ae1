import { createPose, GRIP_LEFT, GRIP_RIGHT, type Pose } from "../body/pose.ts";
import type { Point } from "../physics/slide.ts";
import type { Aim, PostureAim } from "../world/aim.ts";
import type { Game } from "../world/game.ts";
import { chance } from "../world/random.ts";
import { laneOf, type World } from "../world/world.ts";
import { REACTION_TICKS } from "./aim.ts";
import { knockAbout } from "./knock_about.ts";
import { BOT_POSE_TICKS, createPosture, move } from "./movement.ts";
import { applyPosture, type Posture, TORSO } from "./posture.ts";

export { BOT_POSE_TICKS };

/** Ticks between two looks at the game. With the reaction, it answers after 200 to 300 ms. */
const LOOK_TICKS = 6;

/** Units by which a hand may be off, and the ticks over which that error wanders. */
const SLIP = 22;
const SLIP_TICKS = 40;

/** Ticks for one sway of a waiting body. */
const SWAY_TICKS = 110;

/**
 * A player made of numbers. It sees what a person would see, asks the game where to aim, and gets
 * there with a person's delay, speed and reach. It plays through poses alone, like everyone else.
 */
export class Bot {
  readonly slot: number;
  readonly #seed: number;
  readonly #pose = createPose();
  #posture: Posture | undefined;
  /** What it has seen and not yet acted on, oldest first. */
  readonly #seen: { tick: number; aim: Aim | PostureAim | undefined }[] = [];
  #aim: Aim | PostureAim | undefined;

  constructor(slot: number, seed: number) {
    this.slot = slot;
    this.#seed = seed + slot * 7919 | 0;
  }

  /** Its next pose. Call it every `BOT_POSE_TICKS`, in any phase. The pose is reused. */
  pose(world: World, game: Game): Pose {
    const { tick } = world;
    const seen = this.#seen;
    if (tick - (seen.at(-1)?.tick ?? -Infinity) >= LOOK_TICKS) {
      seen.push({ tick, aim: this.#look(world, game) });
    }
    while (tick - seen[0].tick >= REACTION_TICKS) this.#aim = seen.shift()!.aim;

    const lane = laneOf(world, this.slot);
    const posture = this.#posture ??= createPosture(lane);
    move(posture, lane, this.#aim, tick + BOT_POSE_TICKS, this.#beat(tick));
    applyPosture(this.#pose, posture);
    const hips = TORSO * posture.span;
    this.#pose.grip = (posture.l.y < hips ? GRIP_LEFT : 0) |
      (posture.r.y < hips ? GRIP_RIGHT : 0);
    return this.#pose;
  }

  #look(world: World, game: Game): Aim | PostureAim | undefined {
    if (world.phase === "results") return this.#cheer(world);
    if (world.phase !== "playing" && world.phase !== "lobby") return undefined;
    const aim = game.aim ? game.aim(world, world.state, this.slot) : knockAbout(world, this.slot);
    if (!aim) return undefined;
    const dx = this.#slip(0, world.tick);
    const dy = this.#slip(1, world.tick);
    const slipped = ({ x, y }: Point): Point => ({ x: x + dx, y: y + dy });
    if ("chest" in aim) {
      return { chest: aim.chest, left: slipped(aim.left), right: slipped(aim.right) };
    }
    return { ...aim, ...slipped(aim) };
  }

  /** Waves one hand, since two raised hands would mean "again". */
  #cheer(world: World): Aim {
    const { centre, shoulderY, span } = laneOf(world, this.slot);
    const wave = this.#beat(world.tick * 3);
    return { x: centre + (0.29 + wave * 0.07) * span, y: shoulderY - 0.25 * span, roam: 0 };
  }

  #slip(axis: number, tick: number): number {
    const knot = Math.floor(tick / SLIP_TICKS);
    const share = tick / SLIP_TICKS - knot;
    const blend = chance(this.#seed, axis, knot) * (1 - share) +
      chance(this.#seed, axis, knot + 1) * share;
    return (blend * 2 - 1) * SLIP;
  }

  /** A smooth wave between -1 and 1, out of step with the other bots'. */
  #beat(tick: number): number {
    const turns = tick / SWAY_TICKS + chance(this.#seed, 2, 0);
    const zigzag = Math.abs(turns - Math.floor(turns) - 0.5) * 4 - 1;
    return zigzag * (3 - zigzag * zigzag) / 2;
  }
}
