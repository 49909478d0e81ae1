import { countMiss, paceAt, sideToServe } from "../../kit/helping_hand.ts";
import { type Ball, length, NONE } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import type { Collider } from "../../physics/collider.ts";
import { overlapsCircle } from "../../physics/overlap.ts";
import { emit } from "../../physics/scene.ts";
import type { Point } from "../../physics/slide.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, type Lane, laneAt } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import { addBall, byId, removeById, type World } from "../../world/world.ts";
import type { HoopsState } from "./state.ts";

/** A struck ball: slow enough to follow and to pass, and able to cross most of the arena. */
export const BALL = {
  kind: "basketball",
  radius: 32,
  gravity: 620,
  drag: 0.15,
  bounciness: 0.62,
  maxSpeed: 1150,
} as const;

/** A ball that waits in a bubble. It sinks at 60 units a second, so anyone has time to aim. */
const BUBBLE = { ...BALL, kind: "bubble", gravity: 60, drag: 1, hitsBalls: false } as const;

/** Balls in play for each player: those of a slot take the ids from the slot times this. */
const BALLS_EACH = 3;

/** Ticks from the loss of a player's bubble to their next, and between their balls from a spout. */
const BUBBLE_WAIT = 50;
const SPOUT_WAIT = 110;

/** Units a second at which a spout that points sideways or up throws. Pointing down, it only drops. */
const SPOUT_THROW = 600;

/** A bubble starts this share of an arm span aside, and this many units above the shoulders. */
const SERVE_OUT = 0.3;
const SERVE_UP = 130;

/** Units. A bubble starts this far from anything, trying lower and lower by this step. */
const CLEARANCE = 70;
const LOWER_BY = 50;

/** A ball that stays within this many units for this many ticks is stuck, and pops. */
const STUCK_DISTANCE = 60;
const STUCK_TICKS = 110;

/** Bounces in one tick. A ball that makes this many is crushed between solids, and pops. */
const CRUSHED = 12;

/** Ticks. A ball that nobody has hit for this long is caught in a loop, or has been ignored. */
const LIFETIME = 420;

/** Gives each player who is due one a ball: in a bubble by their hand, or from a spout. */
export function serveBalls(world: World, state: HoopsState): void {
  world.players.forEach(({ slot }, index) => {
    const id = freeId(world, slot);
    if (id === NONE || --state.waits[slot] > 0) return;
    const serve = state.serves[slot]++;
    const luck = chance(world.seed, slot, serve);
    let ball: Ball;
    const spout = spoutsInUse(world)[index];
    if (spout) {
      const { x, y, radius, cos, sin } = spout;
      const vx = (luck - 0.5) * radius * 2 - sin * SPOUT_THROW;
      const vy = Math.min(cos, 0) * SPOUT_THROW;
      ball = addBall(world, { ...BALL, id, x, y, vx, vy, slipping: true });
      state.waits[slot] = SPOUT_WAIT + world.players.length * 15;
    } else {
      const side = sideToServe(world, slot, serve % 2 * 2 - 1);
      const at = bubblePlace(world, laneAt(index, world.players.length), side, luck);
      ball = addBall(world, { ...BUBBLE, ...at, id, slipping: true });
      state.waits[slot] = BUBBLE_WAIT;
    }
    ball.gravity *= paceAt(world, ball.x);
    state.progress.push({ id, x: ball.x, y: ball.y, idle: 0, untouched: 0 });
    emit(world, "serve", { id, x: ball.x, y: ball.y });
  });
}

/** The spout of each lane, or none at all. Lanes share them out, so a lone player has the leftmost. */
export function spoutsInUse(
  { colliders, players }: Readonly<Pick<World, "colliders" | "players">>,
): Collider[] {
  const spouts = colliders.filter(({ kind }) => kind === "spout").sort((a, b) => a.x - b.x);
  if (spouts.length === 0) return spouts;
  return players.map((_, index) => spouts[Math.floor(index * spouts.length / players.length)]);
}

/** Staggers the first serves of a level, so that no two balls leave a spout together. */
export function queueServes(world: World, state: HoopsState): void {
  const gap = spoutsInUse(world).length > 0 ? SPOUT_WAIT / world.players.length + 15 : 4;
  world.players.forEach(({ slot }, index) => state.waits[slot] = 1 + Math.round(index * gap));
}

/** A touch bursts a ball's bubble, and gives it a new lease of life. */
export function touchBall(state: HoopsState, ball: Ball): void {
  Object.assign(ball, BALL, { hitsBalls: true });
  byId(state.progress, ball.id)!.untouched = 0;
}

export function removeBall(world: World, state: HoopsState, id: number): void {
  removeById(world.balls, id);
  removeById(state.progress, id);
}

/** Removes the balls that fell out, and pops those that are going nowhere. */
export function clearBalls(world: World, state: HoopsState): void {
  for (let i = state.progress.length - 1; i >= 0; i--) {
    const progress = state.progress[i];
    const { id, kind, x, y, radius, lastSlot } = byId(world.balls, progress.id)!;
    if (length(x - progress.x, y - progress.y) > STUCK_DISTANCE) {
      Object.assign(progress, { x, y, idle: 0 });
    }
    const stuck = kind !== BUBBLE.kind && ++progress.idle > STUCK_TICKS;
    const spent = stuck || isCrushed(world, id) || ++progress.untouched > LIFETIME;
    if (spent) emit(world, "pop", { x, y });
    if (!spent && y <= ARENA_HEIGHT + radius) continue;
    countMiss(world, lastSlot === NONE ? Math.floor(id / BALLS_EACH) : lastSlot);
    removeBall(world, state, id);
  }
}

function isCrushed({ events }: World, ball: number): boolean {
  let bounces = 0;
  for (const { kind, id } of events) if (id === ball && kind === "bounce") bounces++;
  return bounces >= CRUSHED;
}

/** An id for a slot's next ball, or `NONE` while it has a bubble or all its balls in play. */
function freeId(world: World, slot: number): number {
  const first = slot * BALLS_EACH;
  let taken = 0;
  for (const { id, kind } of world.balls) {
    if (id < first || id >= first + BALLS_EACH) continue;
    if (kind === BUBBLE.kind) return NONE;
    taken |= 1 << id - first;
  }
  for (let index = 0; index < BALLS_EACH; index++) if (!(taken >> index & 1)) return first + index;
  return NONE;
}

/** A place in reach of a standing or seated player, from which a bubble sinks into no hoop. */
function bubblePlace(world: World, lane: Lane, side: number, luck: number): Point {
  const out = Math.min(lane.span * SERVE_OUT, lane.width * 0.42) * (0.85 + luck * 0.3);
  const x = clamp(lane.centre + side * out, CLEARANCE, ARENA_WIDTH - CLEARANCE);
  let y = lane.shoulderY - SERVE_UP;
  const isCrowded = (): boolean =>
    world.colliders.some((collider) =>
      (collider.solid || collider.kind === "hoop") &&
      (overlapsCircle(collider, x, y, CLEARANCE - 1) ||
        overlapsCircle(collider, x, y + CLEARANCE, CLEARANCE - 1))
    );
  while (y < ARENA_HEIGHT * 0.7 && isCrowded()) y += LOWER_BY;
  return { x, y };
}
