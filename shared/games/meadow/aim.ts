import { REACTION_TICKS, type Sighting } from "../../bots/aim.ts";
import { seenHands } from "../../kit/seen_hands.ts";
import { length } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import type { Point } from "../../physics/slide.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import type { Aim } from "../../world/aim.ts";
import { ARENA_WIDTH, type Lane } from "../../world/arena.ts";
import { byId, laneOf, type World } from "../../world/world.ts";
import { beeOf } from "./bee.ts";
import { GRASS_SPEED, type MeadowState } from "./field.ts";
import { BAND_FAR, JUMP_SPEED } from "./grasshopper.ts";

/** Ticks. How far ahead a bot reads a flight, and the step in which it does. */
const HORIZON = 80;
const STEP = 2;

/** Units. Anything nearer to the bee than this is stopped too late. */
const GUARD_DISTANCE = 110;

/** Shares of the arm span: how far a hand gets in a tick, and how far from the lane it may go. */
const HAND_PACE = 0.022;
const REACH_UP = 0.34;
const REACH_DOWN = 0.5;
const REACH_OUT = 0.25;

/** Units a second. Enough to smash. */
const SWING_SPEED = 500;

/** Units from the middle of the arena at which each of two players stands. */
const PAIR_DISTANCE = 300;

/** Shares of the arm span from the middle of the body to each hand while it steers. */
const STEERING_SPREAD = 0.2;

/** A bot swats the first thing that it can get to, and otherwise helps steer to the next flower. */
export function aimInMeadow(world: World, state: MeadowState, slot: number): Aim {
  const lane = laneOf(world, slot);
  const hands = seenHands(world).filter((hand) => hand.slot === slot);
  let first: Sighting | undefined;
  for (const threat of threats(world, state)) {
    const at = intercept(world, threat, lane, hands);
    if (at && (!first || at.tick < first.tick)) first = at;
  }
  if (!first) return steerToFlower(world, lane);
  const { x, y, vx, vy, tick } = first;
  const speed = length(vx, vy);
  return { x, y, facingX: -vx / speed, facingY: -vy / speed, speed: SWING_SPEED, tick };
}

/** What is in the air, and the jumps that are about to start. */
function threats(world: World, state: MeadowState): Sighting[] {
  const { tick } = world;
  const found: Sighting[] = world.balls
    .filter((ball) => ball.kind === "pellet" && !ball.ghost)
    .map(({ x, y, vx, vy }) => ({ x, y, vx, vy, tick }));
  for (const { id, mood, blink, toBeeX, toBeeY, endX, endY } of state.grasshoppers) {
    const { x, y } = byId(world.balls, id)!;
    const leap = (dx: number, dy: number, fromY: number, at: number): void => {
      const rate = JUMP_SPEED / Math.max(1, length(dx, dy));
      found.push({ x, y: fromY, vx: dx * rate, vy: dy * rate, tick: at });
    };
    if (blink > 0) continue;
    if (mood === "jump") leap(endX - x, endY - y, y, tick);
    if (mood !== "sit" || Math.abs(toBeeX) >= BAND_FAR) continue;
    const edge = Math.sqrt(BAND_FAR * BAND_FAR - toBeeX * toBeeX);
    const wait = (toBeeY - edge) / GRASS_SPEED / TICK_SECONDS;
    // It takes a few ticks to get up to speed.
    if (wait >= 0) leap(toBeeX, edge, y + toBeeY - edge, tick + Math.round(wait) + 5);
  }
  return found;
}

/** The point of a straight flight that is nearest to a hand, of those that it can reach in time. */
function intercept(world: World, from: Sighting, lane: Lane, hands: Point[]): Sighting | undefined {
  const bee = beeOf(world);
  let best: Sighting | undefined;
  let shortest = Infinity;
  for (let tick = from.tick; tick <= world.tick + HORIZON; tick += STEP) {
    const x = from.x + from.vx * (tick - from.tick) * TICK_SECONDS;
    const y = from.y + from.vy * (tick - from.tick) * TICK_SECONDS;
    if (length(bee.x - x, bee.y - y) < GUARD_DISTANCE) break;
    const spare = tick - world.tick - REACTION_TICKS;
    const height = (lane.shoulderY - y) / lane.span;
    if (spare < -STEP || height > REACH_UP || height < -REACH_DOWN) continue;
    if (Math.abs(x - lane.centre) > lane.width / 2 + REACH_OUT * lane.span) continue;
    const way = Math.min(...hands.map((hand) => length(hand.x - x, hand.y - y)));
    if (way >= shortest || way > (spare + REACTION_TICKS) * HAND_PACE * lane.span) continue;
    shortest = way;
    best = { ...from, x, y, tick };
  }
  return best;
}

/** Each steps out of their lane by as much as the flower lies from the middle. */
function steerToFlower(world: World, lane: Lane): Aim {
  const bee = beeOf(world);
  const flower = world.colliders.find(({ kind, y }) => kind === "flower" && y < bee.y + 60);
  // Two players step in towards the bee; any more are near enough to it as they stand.
  const inner = world.players.length === 2 ? PAIR_DISTANCE : ARENA_WIDTH;
  const post = clamp(lane.centre, ARENA_WIDTH / 2 - inner, ARENA_WIDTH / 2 + inner);
  const x = post + (flower ? flower.x - ARENA_WIDTH / 2 + (flower.x - bee.x) : 0);
  return { x, y: lane.shoulderY + 0.12 * lane.span, spread: STEERING_SPREAD * lane.span };
}
