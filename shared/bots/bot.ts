import { createPose, GRIP_LEFT, GRIP_RIGHT, type Pose } from "../body/pose.ts";
import type { Aim } from "../world/aim.ts";
import type { Game } from "../world/game.ts";
import { chance } from "../world/random.ts";
import { laneOf, type World } from "../world/world.ts";
import { type Ability, PRACTISED } from "./ability.ts";
import { BOT_POSE_TICKS, createPosture, type Figure, move } from "./movement.ts";
import { applyPosture, TORSO } from "./posture.ts";
import { Reaction } from "./reaction.ts";

export { BOT_POSE_TICKS };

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
  readonly #ability: Ability;
  readonly #reaction: Reaction;
  #figure: Figure | undefined;

  constructor(slot: number, seed: number, ability = PRACTISED) {
    this.slot = slot;
    this.#seed = seed + slot * 7919 | 0;
    this.#ability = ability;
    this.#reaction = new Reaction(slot, this.#seed, ability.reactionTicks);
  }

  /** Its next pose. Call it every `BOT_POSE_TICKS`, in any phase. The pose is reused. */
  pose(world: World, game: Game): Pose {
    const { tick } = world;
    const seen = this.#reaction.aim(world, game);
    const aim = world.phase === "results" ? this.#cheer(world) : seen;
    const lane = laneOf(world, this.slot);
    const posture = this.#figure ??= createPosture(lane, this.#ability);
    move(posture, lane, aim, tick + BOT_POSE_TICKS, this.#beat(tick));
    applyPosture(this.#pose, posture);
    const hips = TORSO * posture.span;
    this.#pose.grip = (posture.l.y < hips ? GRIP_LEFT : 0) |
      (posture.r.y < hips ? GRIP_RIGHT : 0);
    return this.#pose;
  }

  /** Waves one hand, since two raised hands would mean "again". */
  #cheer(world: World): Aim {
    const { centre, shoulderY, span } = laneOf(world, this.slot);
    const wave = this.#beat(world.tick * 3);
    return { x: centre + (0.29 + wave * 0.07) * span, y: shoulderY - 0.25 * span, roam: 0 };
  }

  /** A smooth wave between -1 and 1, out of step with the other bots'. */
  #beat(tick: number): number {
    const turns = tick / SWAY_TICKS + chance(this.#seed, 2, 0);
    const zigzag = Math.abs(turns - Math.floor(turns) - 0.5) * 4 - 1;
    return zigzag * (3 - zigzag * zigzag) / 2;
  }
}
