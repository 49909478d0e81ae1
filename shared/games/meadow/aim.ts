import { HAND_SPREAD } from "../../body/hands.ts";
import { REACTION_TICKS, type Sighting } from "../../bots/aim.ts";
import { seenHands } from "../../kit/seen_hands.ts";
import { length } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import type { Point } from "../../physics/slide.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import type { Aim, PostureAim } from "../../world/aim.ts";
import { type Lane } from "../../world/arena.ts";
import { byId, laneOf, playerAt, type World } from "../../world/world.ts";
import { beeOf, HOVER_HEIGHT } from "./bee.ts";
import { GRASS_SPEED, type MeadowState } from "./field.ts";
import { BAND_FAR, JUMP_SPEED } from "./grasshopper.ts";
import { currentTurn } from "./mark.ts";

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

/** Ticks. A bot that has the mark leaves its flower only for a threat that is due within this. */
const URGENT = 36;

/** A bot swats the first thing that it can get to. With the mark, it otherwise leads the bee. */
export function aimInMeadow(
  world: World,
  state: MeadowState,
  slot: number,
): Aim | PostureAim | undefined {
  const lane = laneOf(world, slot);
  const hands = seenHands(world).filter((hand) => hand.slot === slot);
  let first: Sighting | undefined;
  for (const threat of threats(world, state)) {
    const at = intercept(world, threat, lane, hands);
    if (at && (!first || at.tick < first.tick)) first = at;
  }
  const isUrgent = first !== undefined && first.tick < world.tick + URGENT;
  if (state.mark.slot === slot && !isUrgent) return leadToFlower(world, state, lane);
  if (!first) return undefined;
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

/** Holds the marked hand under the flower, and the other at the ready. */
function leadToFlower(world: World, state: MeadowState, lane: Lane): Aim | PostureAim | undefined {
  const flower = currentTurn(world, state);
  if (!flower) return undefined;
  const { slot, side } = state.mark;
  const { centre, shoulderY, span } = lane;
  const y = clamp(flower.y + HOVER_HEIGHT, shoulderY + 0.05 * span, shoulderY + 0.25 * span);
  const input = playerAt(world, slot)?.input;
  if (input === "pointer" || input === "keyboard") return { x: flower.x - side * HAND_SPREAD, y };
  const chest = { x: (centre + flower.x - side * 0.3 * span) / 2, y: shoulderY };
  const marked = { x: flower.x, y };
  const free = { x: chest.x - side * 0.25 * span, y: shoulderY };
  return side < 0 ? { chest, left: marked, right: free } : { chest, left: free, right: marked };
}
