import { type Body, createBody } from "../body/body.ts";
import { BODY_PARTS } from "../body/body_parts.ts";
import { type Ball, createBall, NONE } from "../physics/ball.ts";
import { type Collider, createCollider } from "../physics/collider.ts";
import { createRig } from "../physics/rig.ts";
import type { Scene } from "../physics/scene.ts";
import type { Point } from "../physics/slide.ts";
import { type Lane, laneAt, MAX_PLAYERS } from "./arena.ts";
import type { HitClaim } from "./hit_claim.ts";

export const PHASES = ["lobby", "countdown", "playing", "paused", "results"] as const;
export type Phase = (typeof PHASES)[number];

export type InputKind = "camera" | "pointer" | "keyboard" | "bot";

export type Difficulty = "easy" | "normal" | "hard" | "cant-lose";

/** What a player has done, in a round or a party. Awards are given from it. */
export interface Tally {
  /** The step counts these. `hardestHit` is a closing speed, in units a second. */
  hits: number;
  hardestHit: number;
  /** Ticks of play in which they were seen, and in which a hand of theirs moved. */
  seenTicks: number;
  movingTicks: number;
  /** Their part of the team's score. */
  points: number;
  /** What the game counts, under names of its own. */
  counts: Record<string, number>;
}

/** A player as the games know them, with their tally for this round. */
export interface Player extends Tally {
  slot: number;
  input: InputKind;
  /** Whether they have the helping hand: see `kit/helping_hand.ts`. */
  helped: boolean;
  /** Which hand they have lately moved more: under 0 for the left, and over 0 for the right. */
  armBias: number;
  /** Where each hand was when `movingTicks` was last counted. It is replaced, never changed. */
  sampledHands: readonly (Point | null)[];
}

/** A round's settings and progress: what outlives a pause or a restart of the server. */
export interface Round {
  /** The id of the game. */
  game: string;
  difficulty: Difficulty;
  /** Ticks that the round may last, or 0 for no end, and ticks played so far. */
  length: number;
  elapsed: number;
  /** The rest belongs to the game. Each starts at 0. */
  score: number;
  /** Lives left, out of `maxLives`. A game with no lives leaves both at 0. */
  lives: number;
  maxLives: number;
  level: number;
  /** Points of a match, for the team and against it. */
  won: number;
  lost: number;
}

/** All that the next step needs, but for the bodies. Plain data: JSON holds it exactly. */
export interface WorldState {
  tick: number;
  seed: number;
  phase: Phase;
  /** Ticks left of a countdown, and how many it started with. */
  countdown: number;
  countdownLength: number;
  round: Round;
  /** In the order of their lanes, from the left. */
  players: Player[];
  balls: Ball[];
  colliders: Collider[];
  /** The id of the next ball or collider. */
  nextId: number;
  /** The game's own: objects, arrays, strings, booleans, null and finite numbers. */
  state: unknown;
  /** The round's configuration, such as its levels. It never changes, so copies share it. */
  config: unknown;
}

/** `events` holds what happened in the last step, and `rigs` is that step's working space. */
export interface World extends WorldState, Pick<Scene, "rigs" | "events"> {
  /** By slot. */
  readonly bodies: readonly Body[];
  /** Each step judges those of its own tick, in this order. */
  claims: readonly HitClaim[];
}

/** An empty world. `openLobby` or `startRound` puts a game in it. */
export function createWorld(seed: number): World {
  const slots = Array.from({ length: MAX_PLAYERS }, (_, slot) => slot);
  return {
    ...createWorldState(seed),
    bodies: slots.map(createBody),
    claims: [],
    rigs: slots.map((slot) => createRig(slot, BODY_PARTS)),
    events: [],
  };
}

export function createWorldState(seed: number): WorldState {
  return {
    tick: 0,
    seed: seed | 0,
    phase: "paused",
    countdown: 0,
    countdownLength: 0,
    round: createRound("", "normal", 0),
    players: [],
    balls: [],
    colliders: [],
    nextId: 0,
    state: null,
    config: null,
  };
}

export function createRound(game: string, difficulty: Difficulty, length: number): Round {
  return {
    game,
    difficulty,
    length,
    elapsed: 0,
    score: 0,
    lives: 0,
    maxLives: 0,
    level: 0,
    won: 0,
    lost: 0,
  };
}

export function createTally(): Tally {
  return { hits: 0, hardestHit: 0, seenTicks: 0, movingTicks: 0, points: 0, counts: {} };
}

export function createPlayer(slot: number, input: InputKind): Player {
  return { slot, input, helped: false, armBias: 0, sampledHands: [], ...createTally() };
}

/** Sets who plays, in the order of their lanes. Those who stay keep their tallies. */
export function setPlayers(
  world: World,
  lineUp: readonly { slot: number; input: InputKind; helped?: boolean }[],
): void {
  world.players = lineUp.map(({ slot, input, helped = false }) => ({
    ...playerAt(world, slot) ?? createPlayer(slot, input),
    input,
    helped,
  }));
}

export function playerAt({ players }: WorldState, slot: number): Player | undefined {
  for (let i = 0; i < players.length; i++) if (players[i].slot === slot) return players[i];
  return undefined;
}

/** Adds to the team's score, and to the tally of the player who earned it, if they are still in. */
export function earn(world: World, slot: number, points: number): void {
  world.round.score += points;
  const player = playerAt(world, slot);
  if (player) player.points += points;
}

/** Adds to one of the game's own tallies for a player, if they are still in. */
export function count(world: World, slot: number, tally: string, amount = 1): void {
  const counts = playerAt(world, slot)?.counts;
  if (counts) counts[tally] = (counts[tally] ?? 0) + amount;
}

/** Whether a round has ended, or is about to, because the team has no life left. */
export function isLost({ lives, maxLives }: Round): boolean {
  return maxLives > 0 && lives <= 0;
}

/** A player's lane, or the whole arena for a slot that is not playing. */
export function laneOf({ players }: WorldState, slot: number): Lane {
  for (let i = 0; i < players.length; i++) {
    if (players[i].slot === slot) return laneAt(i, players.length);
  }
  return laneAt(0, 1);
}

/** Adds a ball, under a new id unless `traits` gives one. */
export function addBall(world: World, traits: Partial<Ball>): Ball {
  const ball = createBall({ placedAt: world.tick, ...traits, id: traits.id ?? world.nextId++ });
  world.balls.push(ball);
  return ball;
}

/** Puts a ball somewhere else, as if new: untouched, and with no trail from where it was. */
export function placeBall(world: World, ball: Ball, x: number, y: number, vx = 0, vy = 0): void {
  ball.x = x;
  ball.y = y;
  ball.vx = vx;
  ball.vy = vy;
  ball.placedAt = world.tick;
  ball.lastSlot = NONE;
  ball.touchedAt.length = 0;
  ball.slipping = false;
}

/** Adds a collider, under a new id unless `traits` gives one. */
export function addCollider(world: World, traits: Partial<Collider>): Collider {
  const collider = createCollider({ ...traits, id: traits.id ?? world.nextId++ });
  world.colliders.push(collider);
  return collider;
}

/** Finds a ball or a collider. */
export function byId<T extends { id: number }>(things: readonly T[], id: number): T | undefined {
  for (let i = 0; i < things.length; i++) if (things[i].id === id) return things[i];
  return undefined;
}

/** Removes a ball or a collider, if it is there. */
export function removeById(things: { id: number }[], id: number): void {
  const index = things.findIndex((thing) => thing.id === id);
  if (index >= 0) things.splice(index, 1);
}
