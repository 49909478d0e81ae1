import { type Ball, copyBall, createBall } from "../physics/ball.ts";
import { copyCollider, createCollider } from "../physics/collider.ts";
import { Pool } from "./pool.ts";
import { createPlayer, type Player, type Round, type WorldState } from "./world.ts";

const PLAYERS = new Pool(() => createPlayer(0, "camera"));
const BALLS = new Pool(() => createBall({}));
const COLLIDERS = new Pool(() => createCollider({}));

/** Makes one state equal to another and share only what never changes, reusing what it already holds. */
export function copyState(target: WorldState, source: WorldState): void {
  target.tick = source.tick;
  target.seed = source.seed;
  target.phase = source.phase;
  target.countdown = source.countdown;
  target.countdownLength = source.countdownLength;
  target.config = source.config;
  target.nextId = source.nextId;
  copyRound(target.round, source.round);
  copyEach(target.players, source.players, copyPlayer, PLAYERS);
  copyBalls(target.balls, source.balls);
  copyEach(target.colliders, source.colliders, copyCollider, COLLIDERS);
  target.state = copyData(target.state, source.state);
}

export function copyBalls(targets: Ball[], sources: readonly Ball[]): void {
  copyEach(targets, sources, copyBall, BALLS);
}

function copyEach<Item>(
  targets: Item[],
  sources: readonly Item[],
  copy: (target: Item, source: Item) => void,
  pool: Pool<Item>,
): void {
  while (targets.length > sources.length) pool.give(targets.pop()!);
  while (targets.length < sources.length) targets.push(pool.take());
  for (let i = 0; i < sources.length; i++) copy(targets[i], sources[i]);
}

function copyRound(target: Round, source: Round): void {
  target.game = source.game;
  target.difficulty = source.difficulty;
  target.length = source.length;
  target.elapsed = source.elapsed;
  target.score = source.score;
  target.lives = source.lives;
  target.maxLives = source.maxLives;
  target.level = source.level;
  target.won = source.won;
  target.lost = source.lost;
}

function copyPlayer(target: Player, source: Player): void {
  target.slot = source.slot;
  target.input = source.input;
  target.helped = source.helped;
  target.armBias = source.armBias;
  target.sampledHands = source.sampledHands;
  target.hits = source.hits;
  target.hardestHit = source.hardestHit;
  target.points = source.points;
  target.seenTicks = source.seenTicks;
  target.movingTicks = source.movingTicks;
  target.counts = copyData(target.counts, source.counts);
}

/** A deep copy of plain data, made of `old` where that has the same form. */
export function copyData<Data>(old: unknown, source: Data): Data {
  if (typeof source !== "object" || source === null) return source;
  if (Array.isArray(source)) {
    const list: unknown[] = Array.isArray(old) ? old : [];
    if (list.length > source.length) list.length = source.length;
    for (let i = 0; i < source.length; i++) list[i] = copyData(list[i], source[i]);
    return list as Data;
  }
  const record = (hasKeysOf(old, source) ? old : {}) as Data;
  for (const key in source) {
    const value = source[key];
    record[key] = typeof value === "object" ? copyData(record[key], value) : value;
  }
  return record;
}

/** Whether `old` is an object with just the keys of `source`, in their order. */
function hasKeysOf(old: unknown, source: object): boolean {
  if (typeof old !== "object" || old === null || Array.isArray(old)) return false;
  let count = 0;
  for (const key in source) keys[count++] = key;
  let matched = 0;
  for (const key in old) if (matched === count || key !== keys[matched++]) return false;
  return matched === count;
}

// Scratch space. Nothing in it outlives a call.
const keys: string[] = [];
