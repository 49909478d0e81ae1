import { forgetBefore, sampleBody, schedulePose } from "../../../shared/body/body.ts";
import { createPose, createPoseInput, type Pose } from "../../../shared/body/pose.ts";
import { Bot, BOT_POSE_TICKS } from "../../../shared/bots/bot.ts";
import { configOf, type Level, LEVEL_GAME } from "../../../shared/games/registry.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import { startRound } from "../../../shared/world/round.ts";
import { step } from "../../../shared/world/step.ts";
import {
  createRound,
  createWorld,
  type InputKind,
  setPlayers,
  type World,
} from "../../../shared/world/world.ts";
import type { View } from "../../net/view.ts";

export interface Outcome {
  readonly finished: boolean;
  readonly seconds: number;
  readonly baskets: number;
}

/** One go at a level, at normal difficulty: the room's own step, with no room. */
export class LocalRound {
  readonly world: World;
  /** Set once the level is finished, or its time is up. */
  outcome: Outcome | undefined;
  readonly #bots: Bot[];
  readonly #input = createPoseInput();
  readonly #poses: Pose[];
  #events: View["events"] = [];
  #baskets = 0;

  /** `inputs` says who plays each lane, and a lane's slot is its place. */
  constructor(level: Level, inputs: readonly InputKind[], seed: number) {
    const world = this.world = createWorld(seed);
    this.#bots = inputs.flatMap((input, slot) => input === "bot" ? [new Bot(slot, seed)] : []);
    this.#poses = inputs.map(createPose);
    setPlayers(world, inputs.map((input, slot) => ({ slot, input })));
    startRound(world, LEVEL_GAME, createRound(LEVEL_GAME.id, "normal", 0), 0, configOf([level]));
    world.round.lives = world.round.maxLives = 0;
  }

  /** Takes a pose for the next tick, which the limbs reach in `duration` ticks. */
  pose(slot: number, pose: Pose, duration: number): void {
    const { bodies, tick } = this.world;
    forgetBefore(bodies[slot], tick - 1);
    schedulePose(bodies[slot], quantise(this.#input, pose, tick + 1, duration));
  }

  step(): void {
    const { world } = this;
    if (world.tick % BOT_POSE_TICKS === 0) {
      for (const bot of this.#bots) {
        this.pose(bot.slot, bot.pose(world, LEVEL_GAME), BOT_POSE_TICKS);
      }
    }
    step(world, LEVEL_GAME);
    this.#events.push(...world.events);
    const { level, won, elapsed } = world.round;
    if (level === 0) this.#baskets = won;
    else {
      const finished = world.events.some(({ kind }) => kind === "cleared");
      this.outcome ??= { finished, seconds: elapsed / TICKS_PER_SECOND, baskets: this.#baskets };
    }
  }

  /** The present, with what has happened since the last view. */
  view(): View {
    const { world } = this;
    const time = world.tick;
    const events = this.#events;
    this.#events = [];
    return {
      time,
      game: LEVEL_GAME,
      world,
      confirmed: world,
      balls: world.balls.map((ball) => ({ x: ball.x, y: ball.y, time, ball, world })),
      colliders: world.colliders.map((collider) => ({ x: collider.x, y: collider.y, collider })),
      bodies: world.players.map(({ slot, input }) => {
        const pose = sampleBody(world.bodies[slot], time, this.#poses[slot]);
        return { slot, mine: input !== "bot", time, pose };
      }),
      events,
      stats: { roundTripMs: 0, leadMs: 0, correction: 0, quality: "good" },
    };
  }
}
