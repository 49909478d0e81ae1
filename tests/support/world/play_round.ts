/** Plays a seeded round of any game with no room, network or screen. */
import { forgetBefore, schedulePose } from "../../../shared/body/body.ts";
import { copyPose, createPoseInput, type Pose } from "../../../shared/body/pose.ts";
import { BOT_POSE_TICKS } from "../../../shared/bots/bot.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import {
  createRound,
  createWorld,
  type Difficulty,
  type InputKind,
  type Round,
  setPlayers,
  type World,
} from "../../../shared/world/world.ts";
import { startGame, stepGame } from "./games.ts";
import { createMover, inputOf, type Mover, type Style } from "../players/styles.ts";
import type { Camera } from "../players/tracked.ts";

export { createMover };

export interface RoundOptions {
  game: string;
  players?: number;
  /** How everybody plays, how each slot does, or each slot's own mover. */
  style?: Style | Style[] | ((slot: number) => Mover);
  /** What tracks each slot that is at a camera. With none, their poses have no lag. */
  camera?: (slot: number) => Camera;
  /** Follows from the style, if left out. */
  input?: InputKind;
  /** Whether everybody has the helping hand. */
  helped?: boolean;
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

/** Units. A ball that stays this near to one point is going nowhere. */
const STUCK_RADIUS = 60;

/** Ticks of countdown, in which the players' first poses arrive. */
const COUNTDOWN = 10;

/** Ticks that a limb takes to reach a pose, at most: a slow camera's frame and a dropped one. */
const LONGEST_POSE = 8;

const input = createPoseInput();

function styleOf({ style = "aim" }: RoundOptions, slot: number) {
  return Array.isArray(style) ? style[slot] : style;
}

/** A world whose round has just been laid out. The players have slots from 0 up. */
export function openRound(options: RoundOptions, countdown = 0): World {
  const { game, style, seed = 1, difficulty = "normal" } = options;
  const players = Array.isArray(style) ? style.length : options.players ?? 1;
  const world = createWorld(seed);
  setPlayers(
    world,
    Array.from({ length: players }, (_, slot) => {
      const own = styleOf(options, slot);
      const input = options.input ?? (typeof own === "string" ? inputOf(own) : "camera");
      return { slot, input, helped: options.helped };
    }),
  );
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

export function playRound(options: RoundOptions): PlayedRound {
  const { seed = 1, camera } = options;
  const world = openRound(options, COUNTDOWN);
  const movers: Mover[] = [];
  const posedAt: number[] = [];
  const stuck = new StuckWatch();
  const lastTick = world.tick + COUNTDOWN + world.round.length + TICKS_PER_SECOND;
  const from = world.round.elapsed;
  while (world.phase !== "results" && world.tick < lastTick) {
    for (const { slot } of world.tick % BOT_POSE_TICKS === 0 ? world.players : []) {
      const style = styleOf(options, slot);
      movers[slot] ??= typeof style === "string"
        ? createMover(style, slot, seed, camera?.(slot))
        : style(slot);
      const pose = movers[slot](world);
      if (!pose) continue;
      const gap = world.tick - (posedAt[slot] ?? world.tick - BOT_POSE_TICKS);
      sendPose(world, slot, pose, Math.min(gap, LONGEST_POSE));
      posedAt[slot] = world.tick;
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

interface Stay {
  x: number;
  y: number;
  kind: string;
  placedAt: number;
  ticks: number;
}

/**
 * Counts the ticks that each ball spends near one point. A ghost is out of play, so isn't timed, and
 * one that changes kind, as when it is struck out of its bubble, starts afresh.
 */
class StuckWatch {
  longest = 0;
  readonly #stays = new Map<number, Stay>();

  look(world: World): void {
    for (const { id, x, y, kind, placedAt, ghost } of world.balls) {
      const stay = this.#stays.get(id);
      const isSame = stay?.placedAt === placedAt && stay.kind === kind;
      if (!isSame || Math.hypot(x - stay.x, y - stay.y) > STUCK_RADIUS) {
        this.#stays.set(id, { x, y, kind, placedAt, ticks: 0 });
      } else if (!ghost) this.longest = Math.max(this.longest, ++stay.ticks);
    }
  }
}
