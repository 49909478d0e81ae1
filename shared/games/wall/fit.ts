/** How well a body fits its hole. */
import type { Pose } from "../../body/pose.ts";
import { hasJoint, JOINT } from "../../body/skeleton.ts";
import { isHelped } from "../../kit/helping_hand.ts";
import { length } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import type { Point } from "../../physics/slide.ts";
import { laneOf, type WorldState } from "../../world/world.ts";
import { type Hole, SETTINGS, UNSEEN } from "./state.ts";

/** Arm spans from its place within which a joint fits wholly, and beyond which it doesn't at all. */
const SNUG = 0.08;
const LOOSE = 0.28;

/** Factors on both: a pointer is exact, and a helped player is given more room, up to a limit. */
const POINTER_SLACK = 0.8;
const HELPED_SLACK = 1.25;
const MOST_SLACK = 1.3;

/** The share of the way past its place by which an arm that is stretched further counts as off. */
const OVERREACH = 0.35;

/** The share of the fit that a chest out of place can cost. */
const CHEST_SHARE = 0.4;

/** Units in which a hole's errors are measured: an arm span, more or less. */
export function scaleOf(world: WorldState, { slot, cut }: Hole): number {
  const slack = SETTINGS[world.round.difficulty].slack * (cut === "hands" ? POINTER_SLACK : 1) *
    (isHelped(world, slot) ? HELPED_SLACK : 1);
  return laneOf(world, slot).span * Math.min(slack, MOST_SLACK);
}

/** Percent, by the hands and the chest as far as they are seen. With no hand in sight it is 0. */
export function fitOf(hole: Hole, pose: Readonly<Pose> | undefined, scale: number): number {
  if (!pose) return UNSEEN;
  const left = handFit(hole, hole.left, pose, JOINT.l_hand, scale);
  const right = handFit(hole, hole.right, pose, JOINT.r_hand, scale);
  const hands = left === UNSEEN || right === UNSEEN ? Math.max(left, right, 0) : (left + right) / 2;
  const chest = JOINT.spine_shoulder;
  if (!hasJoint(pose.seen, chest)) return Math.round(hands * 100);
  const off = length(
    pose.joints[chest * 2] - hole.chest.x,
    pose.joints[chest * 2 + 1] - hole.chest.y,
  );
  return Math.round(hands * (1 - CHEST_SHARE * (1 - nearness(off / scale))) * 100);
}

/** From 0 to 1, or `UNSEEN` for a hand that is not seen or not asked for. */
export function handFit(
  { chest, cut }: Hole,
  place: Point | null,
  { joints, seen }: Readonly<Pose>,
  hand: number,
  scale: number,
): number {
  if (!place || !hasJoint(seen, hand)) return UNSEEN;
  const dx = joints[hand * 2] - place.x;
  const dy = joints[hand * 2 + 1] - place.y;
  if (cut === "hands") return nearness(length(dx, dy) / scale);
  const arm = Math.max(1, length(place.x - chest.x, place.y - chest.y));
  const along = (dx * (place.x - chest.x) + dy * (place.y - chest.y)) / arm;
  const across = (dx * (place.y - chest.y) - dy * (place.x - chest.x)) / arm;
  return nearness(length(along > 0 ? along * OVERREACH : along, across) / scale);
}

function nearness(spans: number): number {
  return clamp((LOOSE - spans) / (LOOSE - SNUG), 0, 1);
}
