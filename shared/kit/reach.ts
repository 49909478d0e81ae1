/**
 * The reach that each player has shown, for games that put targets round a body. A game keeps
 * `createReaches()` in its state, and calls `watchReaches` in each tick.
 */
import { HAND_SPREAD } from "../body/hands.ts";
import type { Pose } from "../body/pose.ts";
import { HAND_JOINTS, HANDS_ONLY, hasJoint, JOINT } from "../body/skeleton.ts";
import { length } from "../physics/ball.ts";
import { clamp } from "../physics/clamp.ts";
import type { Point } from "../physics/slide.ts";
import { ARENA_WIDTH, type Lane, MAX_PLAYERS } from "../world/arena.ts";
import { laneOf, playerAt, type World, type WorldState } from "../world/world.ts";
import { isHelped, sideToServe } from "./helping_hand.ts";
import { poseOf } from "./poses.ts";

/** Lengths are thousandths of the lane's arm span, so they hold when the lanes change. */
export interface Reach {
  /** Where the chest usually is, from the lane's centre and from its shoulders. */
  x: number;
  y: number;
  /** The furthest that a hand has been from the chest. */
  left: number;
  right: number;
  up: number;
  /** The joints seen in this spell, and in the one before. */
  seen: number;
  seenBefore: number;
  /** Whether a pointer's hands have parted, as they do under two fingers. */
  parted: boolean;
}

/** By slot. */
export type Reaches = Reach[];

/** What is asked of someone who has shown nothing yet, with bent arms, and the most ever asked. */
const SIDE = { least: 290, most: 420 };
const UP = { least: 190, most: 310 };
/** Below the chest. Lower down, a hanging hand would be there already, or behind a table. */
const DOWN = 130;

/** Ticks between looks at a body, and in a spell. A limb unseen for a whole spell is not asked for. */
const SAMPLE_TICKS = 6;
const SPELL_TICKS = 300;

/** The share of the way to the chest that its usual place goes at each look: there in about 2 s. */
const SETTLING = 0.1;
/** A reach grows by at most this at each look, so that one wild pose from the tracker adds little. */
const GROWTH = 20;

/** Units that a target keeps from the arena's sides. */
const MARGIN = 70;

function createReach(): Reach {
  const side = SIDE.least;
  return {
    x: 0,
    y: 0,
    left: side,
    right: side,
    up: UP.least,
    seen: 0,
    seenBefore: 0,
    parted: false,
  };
}

export function createReaches(): Reaches {
  return Array.from({ length: MAX_PLAYERS }, createReach);
}

/** Learns from the bodies. Call it in every tick of `judge`. */
export function watchReaches(world: World, reaches: Reaches): void {
  if (world.round.elapsed % SAMPLE_TICKS !== 0) return;
  for (let slot = 0; slot < MAX_PLAYERS; slot++) {
    const reach = reaches[slot];
    if (!playerAt(world, slot)) {
      if (reach.seen !== 0) reaches[slot] = createReach();
      continue;
    }
    const pose = poseOf(world, slot);
    if (!pose) continue;
    if (world.round.elapsed % SPELL_TICKS === 0) {
      reach.seenBefore = reach.seen;
      reach.seen = 0;
    }
    reach.seen |= pose.seen;
    if (hasJoint(pose.seen, JOINT.spine_shoulder)) learnBody(reach, pose, laneOf(world, slot));
    else if (pose.seen === HANDS_ONLY) learnHands(reach, pose);
  }
}

function learnBody(reach: Reach, { joints, seen }: Pose, lane: Lane): void {
  const scale = 1000 / lane.span;
  const chestX = joints[JOINT.spine_shoulder * 2];
  const chestY = joints[JOINT.spine_shoulder * 2 + 1];
  reach.x += Math.round(((chestX - lane.centre) * scale - reach.x) * SETTLING);
  reach.y += Math.round(((chestY - lane.shoulderY) * scale - reach.y) * SETTLING);
  for (const hand of HAND_JOINTS) {
    if (!hasJoint(seen, hand)) continue;
    const out = (joints[hand * 2] - chestX) * scale;
    reach.left = grown(reach.left, -out, SIDE.most);
    reach.right = grown(reach.right, out, SIDE.most);
    reach.up = grown(reach.up, (chestY - joints[hand * 2 + 1]) * scale, UP.most);
  }
}

/** A pointer goes anywhere, so it has the longest reach, round the middle of its lane. */
function learnHands(reach: Reach, { joints }: Pose): void {
  reach.x = reach.y = 0;
  reach.left = reach.right = SIDE.most;
  reach.up = UP.most;
  const dx = joints[JOINT.r_hand * 2] - joints[JOINT.l_hand * 2];
  const dy = joints[JOINT.r_hand * 2 + 1] - joints[JOINT.l_hand * 2 + 1];
  if (length(dx - HAND_SPREAD * 2, dy) > HAND_SPREAD) reach.parted = true;
}

function grown(reach: number, shown: number, most: number): number {
  return clamp(Math.round(shown), reach, Math.min(reach + GROWTH, most));
}

/** Whether a joint has been seen in the last 5 to 10 s in which the player was in the picture. */
export function hasShown({ seen, seenBefore }: Reach, joint: number): boolean {
  return hasJoint(seen | seenBefore, joint);
}

/** Whether a player is a pair of hands with no body: touch, mouse or keys. */
export function isOnlyHands({ seen }: Reach): boolean {
  return seen !== 0 && (seen & ~HANDS_ONLY) === 0;
}

export function showsLegs(reach: Reach): boolean {
  return hasShown(reach, JOINT.l_ankle) && hasShown(reach, JOINT.r_ankle);
}

/** Whether a player may be asked for two places that are far apart. A mouse or the keys never may. */
export function reachesTwoPlaces(world: WorldState, reaches: Reaches, slot: number): boolean {
  const reach = reaches[slot];
  if (isHelped(world, slot)) return false;
  if (isOnlyHands(reach)) return reach.parted;
  return hasShown(reach, JOINT.l_hand) && hasShown(reach, JOINT.r_hand);
}

/** -1 for left and 1 for right: `usual`, unless only the other arm is seen or, if helped, moved. */
export function sideInReach(
  world: WorldState,
  reaches: Reaches,
  slot: number,
  usual: number,
): number {
  const left = hasShown(reaches[slot], JOINT.l_hand);
  const right = hasShown(reaches[slot], JOINT.r_hand);
  return left === right ? sideToServe(world, slot, usual) : left ? -1 : 1;
}

/** Where a player's chest usually is. For a pair of hands, where one would be in their lane. */
export function usualChest(world: WorldState, reaches: Reaches, slot: number): Point {
  const { centre, span } = laneOf(world, slot);
  return { x: centre + reaches[slot].x * span / 1000, y: usualChestY(world, reaches, slot) };
}

export function usualChestY(world: WorldState, reaches: Reaches, slot: number): number {
  const { shoulderY, span } = laneOf(world, slot);
  return shoulderY + reaches[slot].y * span / 1000;
}

/**
 * A place that a player's hand gets to with no step. `out` runs from -1 at their furthest left to 1
 * at their furthest right, and `up` from -1 at the waist to 1 at their highest. A point outside the
 * unit circle is drawn in to it, and one by an arm that they lack goes to the other side.
 */
export function placeInReach(
  world: WorldState,
  reaches: Reaches,
  slot: number,
  out: number,
  up: number,
): Point {
  const reach = reaches[slot];
  const side = sideInReach(world, reaches, slot, out < 0 ? -1 : 1);
  const scale = laneOf(world, slot).span / 1000 / Math.max(1, length(out, up));
  const chest = usualChest(world, reaches, slot);
  const x = chest.x + Math.abs(out) * (side < 0 ? -reach.left : reach.right) * scale;
  const y = chest.y - up * (up < 0 ? DOWN : reach.up) * scale;
  return { x: Math.round(clamp(x, MARGIN, ARENA_WIDTH - MARGIN)), y: Math.round(y) };
}
