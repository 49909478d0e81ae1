import { tweenAt } from "../../body/body.ts";
import { hasJoint, JOINT } from "../../body/skeleton.ts";
import { countMiss, slotAt } from "../../kit/helping_hand.ts";
import { length } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import { circle, type Collider } from "../../physics/collider.ts";
import { emit } from "../../physics/scene.ts";
import type { Point } from "../../physics/slide.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../world/arena.ts";
import { addCollider, byId, laneOf, type World, type WorldState } from "../../world/world.ts";
import { BEE_ID, type MeadowState } from "./field.ts";
import { handOf } from "./mark.ts";

export const HEARTS = 3;

/** Units. Smaller than the bee is drawn, so that a graze is a miss. */
const BEE_RADIUS = 30;

/** Ticks. Long enough for a volley to pass, so that one slip costs one heart. */
const BEE_BLINK = 240;

/** The bee closes this many times its distance from the hand in a second. */
const EAGERNESS = 3;

/** Units. It flies this far above the hand, which would else be hidden by it and shield it. */
export const HOVER_HEIGHT = 90;

/** Units a second. Far slower than a hand, so a lone player can strike out and leave it behind. */
const TOP_SPEED = 640;

/** Units. The bee keeps this far inside the arena, and clear of the score. */
const EDGE = 90;
const TOP_EDGE = 220;

/** The share of an arm span that it keeps from a spine, up to so many units above the shoulders. */
const TRUNK_CLEARANCE = 0.2;
const HEAD_HEIGHT = 150;

export function addBee(world: World): void {
  const shape = circle(ARENA_WIDTH / 2, ARENA_HEIGHT * 0.6, BEE_RADIUS);
  addCollider(world, { ...shape, id: BEE_ID, kind: "bee", solid: false });
}

export function beeOf(world: Readonly<WorldState>): Collider {
  return byId(world.colliders, BEE_ID)!;
}

/** Sets the bee off after the marked hand. With none to follow, it hovers. */
export function steerBee(world: World, state: MeadowState): void {
  if (state.blink > 0) state.blink--;
  const bee = beeOf(world);
  const hand = handOf(world, state.mark);
  const goal = hand ? { x: hand.x, y: hand.y - HOVER_HEIGHT } : { x: bee.x, y: bee.y };
  for (const { slot } of world.players) keepOffTrunk(world, slot, goal, bee);
  const dx = clamp(goal.x, EDGE, ARENA_WIDTH - EDGE) - bee.x;
  const dy = clamp(goal.y, TOP_EDGE, ARENA_HEIGHT - EDGE) - bee.y;
  const rate = Math.min(EAGERNESS, TOP_SPEED / Math.max(length(dx, dy), 1));
  bee.vx = dx * rate;
  bee.vy = dy * rate;
}

/** Moves a goal from inside a player's trunk, where nothing could reach the bee, to beside it. */
function keepOffTrunk(world: World, slot: number, goal: Point, bee: Point): void {
  const tween = tweenAt(world.bodies[slot], world.tick);
  if (!tween || !hasJoint(tween.seen, JOINT.spine_shoulder)) return;
  const x = tween.to[JOINT.spine_shoulder * 2];
  const y = tween.to[JOINT.spine_shoulder * 2 + 1];
  const { span, width } = laneOf(world, slot);
  const clearance = Math.min(span * TRUNK_CLEARANCE, width / 4);
  if (Math.abs(goal.x - x) >= clearance || goal.y < y - HEAD_HEIGHT) return;
  // It stays on its side until the hand is clearly on the other.
  const lean = goal.x - x + (bee.x < x ? -1 : 1) * clearance / 3;
  goal.x = x + (lean < 0 ? -clearance : clearance);
}

/** Takes a heart, if the team can lose any, and ends the round with the last. */
export function hurtBee(world: World, state: MeadowState, culprit: number): void {
  const { round } = world;
  const { x, y } = beeOf(world);
  state.blink = BEE_BLINK;
  state.chain = 0;
  countMiss(world, slotAt(world, x));
  if (round.maxLives > 0 && --round.lives <= 0) world.phase = "results";
  emit(world, "ouch", { other: culprit, x, y, value: round.lives });
}

/** Gives a heart back, if one is missing and the round is not lost. */
export function mendBee(world: World): void {
  const { round } = world;
  if (round.lives === round.maxLives || round.lives === 0) return;
  const { x, y } = beeOf(world);
  emit(world, "mend", { x, y, value: ++round.lives });
}
