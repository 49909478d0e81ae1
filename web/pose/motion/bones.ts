import type { Pose } from "../../../shared/body/pose.ts";
import { hasSegment, JOINT, SEGMENTS } from "../../../shared/body/skeleton.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { between, distance, type Point } from "../landmarks.ts";
import { jointOf, moveJoint } from "../retarget/joints.ts";
import { jointRange, SIDES } from "./limbs.ts";

/** Arm spans: the least that these bones measure when they lie across the picture. By far joint. */
const FULL_LENGTHS = new Map(SIDES.flatMap((side) => [
  [JOINT[`${side}_elbow`], 0.16],
  [JOINT[`${side}_wrist`], 0.14],
]));

/** The share of its measured length to which a bone of an arm may shorten, by pointing at the lens. */
const FORESHORTENING = 0.75;

/** Radians. The world moves a joint in a straight line, and a wider turn would cut inside a ball. */
const MOST_TURN = 0.95;

/** Arm spans from shoulder to wrist, under which an arm is not swinging but passing the shoulder. */
const OUTSTRETCHED = 0.2;

/** Gives each bone its measured length. An arm's may also turn towards the lens, or away from it. */
export function keepLengths(pose: Pose, measured: Pose, span: number): void {
  for (const segment of SEGMENTS) {
    if (!hasSegment(pose.seen, segment)) continue;
    const { from, to } = segment;
    const [start, end] = [jointOf(pose, from), jointOf(pose, to)];
    const length = distance(start, end);
    const real = distance(jointOf(measured, from), jointOf(measured, to));
    const full = FULL_LENGTHS.get(to);
    const kept = full ? clamp(length, FORESHORTENING * real, Math.max(real, full * span)) : real;
    if (length > 0) moveJoint(pose, to, between(start, end, kept / length));
  }
}

/** Radians, from -π to π. */
function turnBetween(a: Point, b: Point): number {
  return Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
}

/** Where an arm has swung too far since the pose `before`, turns the measured one part of the way. */
export function keepArcs(pose: Pose, measured: Pose, before: Pose, span: number): void {
  for (const side of SIDES) {
    const [shoulder, wrist] = [JOINT[`${side}_shoulder`], JOINT[`${side}_wrist`]];
    const ends = 1 << shoulder | 1 << wrist;
    if ((pose.seen & before.seen & ends) !== ends) continue;
    const [was, is, willBe] = [before, measured, pose].map((each): Point => {
      const [from, to] = [jointOf(each, shoulder), jointOf(each, wrist)];
      return { x: to.x - from.x, y: to.y - from.y };
    });
    if ([was, is].some(({ x, y }) => Math.hypot(x, y) < OUTSTRETCHED * span)) continue;
    // By way of the measured arm, since the whole turn may be over half a circle.
    const turn = turnBetween(was, is) + turnBetween(is, willBe);
    if (Math.abs(turn) <= MOST_TURN) continue;
    const angle = Math.sign(turn) * MOST_TURN - turnBetween(was, is);
    const [root, pivot] = [jointOf(measured, shoulder), jointOf(pose, shoulder)];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (const joint of jointRange(shoulder + 1, JOINT[`${side}_thumb`])) {
      const [x, y] = [measured.joints[joint * 2] - root.x, measured.joints[joint * 2 + 1] - root.y];
      moveJoint(pose, joint, { x: pivot.x + x * cos - y * sin, y: pivot.y + x * sin + y * cos });
    }
  }
}
