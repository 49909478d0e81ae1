/** Plays a seeded round of any game with no room, network or screen. */
import { forgetBefore, schedulePose } from "../../shared/body/body.ts";
import { copyPose, createPose, createPoseInput, type Pose } from "../../shared/body/pose.ts";
import { Bot, BOT_POSE_TICKS } from "../../shared/bots/bot.ts";
import { createPosture } from "../../shared/bots/movement.ts";
import { applyPosture } from "../../shared/bots/posture.ts";
import type { TickEvent } from "../../shared/physics/scene.ts";
import { TICKS_PER_SECOND } from "../../shared/physics/tick.ts";
import { chance } from "../../shared/world/random.ts";
import {
  createRound,
  createWorld,
  type Difficulty,
  type InputKind,
  laneOf,
  type Round,
  setPlayers,
  type World,
} from "../../shared/world/world.ts";
import { gameIn, startGame, stepGame } from "./games.ts";
import { addNoise, loadTakes, playTake } from "./mocap.ts";

export const STYLES = ["still", "flail", "aim"] as const;
export type Style = (typeof STYLES)[number];

/** Gives a player's pose every other tick, or nothing while they are out of the picture. */
export type Mover = (world: World) => Pose | undefined;

export interface RoundOptions {
  game: string;
  players?: number;
  /** How everybody plays, or each slot's own mover. */
  style?: Style | ((slot: number) => Mover);
  input?: InputKind;
  seed?: number;
  difficulty?: Difficulty;
  /** The round's length; a party's by default. */
  seconds?: number;
  /** Progress to take up, such as a `level` with an `elapsed` above 0. */
  round?: Partial<Round>;
  /** Called after each step. Returning true stops the round there. */
  onTick?(world: World): boolean | void;
}

export interface PlayedRound {
  world: World;
  seconds: number;
  /** Whether the round came to its results. */
  ended: boolean;
  /** The longest that any ball in play stayed in one place. */
  stuckSeconds: number;
}

/** Units of tracking noise on a camera player's joints. */
const NOISE = 3;

/** Seconds for which a flailing player keeps to one recording. */
const TAKE_SECONDS = 5;

/** Units. A ball that stays this near to one point is going nowhere. */
const STUCK_RADIUS = 60;

/** Ticks of countdown, in which the players' first poses arrive. */
const COUNTDOWN = 10;

const input = createPoseInput();
let takes: ReturnType<typeof loadTakes> | undefined;

/** A world whose round has just been laid out. The players have slots from 0 up. */
export function openRound(options: RoundOptions, countdown = 0): World {
  const { game, players = 1, input = "camera", seed = 1, difficulty = "normal" } = options;
  const world = createWorld(seed);
  setPlayers(world, Array.from({ length: players }, (_, slot) => ({ slot, input })));
  const round = createRound(game, difficulty, (options.seconds ?? 75) * TICKS_PER_SECOND);
  startGame(world, { ...round, ...options.round }, countdown);
  return world;
}

/** Sends a pose as a player's next pose, in whole units as the wire has it. */
export function sendPose(world: World, slot: number, pose: Pose, duration = 2): void {
  copyPose(input, pose);
  for (let i = 0; i < input.joints.length; i++) input.joints[i] = Math.round(input.joints[i]);
  input.tick = world.tick + 1;
  input.duration = duration;
  forgetBefore(world.bodies[slot], world.tick - 1);
  schedulePose(world.bodies[slot], input);
}

/** Steps on, with each slot posed by what `figures` gives for the ticks run so far. */
export function runTicks(
  world: World,
  ticks: number,
  poses: (tick: number) => (Pose | undefined)[] = () => [],
  interval = 1,
): TickEvent[] {
  const events: TickEvent[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % interval === 0) {
      poses(tick).forEach((pose, slot) => pose && sendPose(world, slot, pose, interval));
    }
    stepGame(world);
    events.push(...world.events);
  }
  return events;
}

/** Stands in its lane, moves as recorded people do with no eye on the game, or is a bot. */
export function createMover(style: Style, slot: number, seed: number): Mover {
  if (style === "aim") {
    const bot = new Bot(slot, seed);
    return (world) => bot.pose(world, gameIn(world));
  }
  const pose = createPose();
  const noise = { seed: seed * 8 + slot };
  return (world) => {
    const lane = laneOf(world, slot);
    if (style === "still") applyPosture(pose, createPosture(lane));
    else {
      const all = takes ??= loadTakes();
      const seconds = world.tick / TICKS_PER_SECOND + chance(seed, slot, -1) * TAKE_SECONDS;
      const pick = chance(seed, slot, Math.floor(seconds / TAKE_SECONDS));
      playTake(all[Math.floor(pick * all.length)], seconds, lane, pose);
    }
    addNoise(pose, NOISE, noise);
    return pose;
  };
}

export function playRound(options: RoundOptions): PlayedRound {
  const { style = "aim", seed = 1 } = options;
  const world = openRound({ input: style === "aim" ? "bot" : "camera", ...options }, COUNTDOWN);
  const movers: Mover[] = [];
  const stuck = new StuckWatch();
  const lastTick = world.tick + COUNTDOWN + world.round.length + TICKS_PER_SECOND;
  const from = world.round.elapsed;
  while (world.phase !== "results" && world.tick < lastTick) {
    for (const { slot } of world.tick % BOT_POSE_TICKS === 0 ? world.players : []) {
      movers[slot] ??= typeof style === "string" ? createMover(style, slot, seed) : style(slot);
      const pose = movers[slot](world);
      if (pose) sendPose(world, slot, pose, BOT_POSE_TICKS);
    }
    stepGame(world);
    if (world.phase === "playing") stuck.look(world);
    if (options.onTick?.(world)) break;
  }
  return {
    world,
    seconds: (world.round.elapsed - from) / TICKS_PER_SECOND,
    ended: world.phase === "results",
    stuckSeconds: stuck.longest / TICKS_PER_SECOND,
  };
}

/** Counts the ticks that each ball spends near one point. A ghost is out of play, so isn't timed. */
class StuckWatch {
  longest = 0;
  readonly #stays = new Map<number, { x: number; y: number; placedAt: number; ticks: number }>();

  look(world: World): void {
    for (const { id, x, y, placedAt, ghost } of world.balls) {
      const stay = this.#stays.get(id);
      if (stay?.placedAt !== placedAt || Math.hypot(x - stay.x, y - stay.y) > STUCK_RADIUS) {
        this.#stays.set(id, { x, y, placedAt, ticks: 0 });
      } else if (!ghost) this.longest = Math.max(this.longest, ++stay.ticks);
    }
  }
}
