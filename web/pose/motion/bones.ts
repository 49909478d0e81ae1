import type { Pose } from "../../../shared/body/pose.ts";
import { hasSegment, JOINT, SEGMENTS } from "../../../shared/body/skeleton.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import type { Point } from "../landmarks.ts";
import { jointDistance, jointOf, moveJoint, scaleBone } from "../retarget/joints.ts";
import { jointRange, SIDES } from "./limbs.ts";

/** Arm spans: the least that these bones measure when they lie across the picture. By far joint. */
const FULL_LENGTHS = new Map(SIDES.flatMap((side) => [
  [JOINT[`${side}_elbow`], 0.16],
  [JOINT[`${side}_wrist`], 0.14],
]));

const ARMS = SIDES.map((side) => ({
  shoulder: JOINT[`${side}_shoulder`],
  wrist: JOINT[`${side}_wrist`],
  thumb: JOINT[`${side}_thumb`],
}));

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
    const length = jointDistance(pose, from, pose, to);
    const real = jointDistance(measured, from, measured, to);
    const full = FULL_LENGTHS.get(to);
    const kept = full ? clamp(length, FORESHORTENING * real, Math.max(real, full * span)) : real;
    if (length > 0) scaleBone(pose, segment, kept / length);
  }
}

function wayBetween({ joints }: Pose, from: number, to: number): Point {
  return { x: joints[to * 2] - joints[from * 2], y: joints[to * 2 + 1] - joints[from * 2 + 1] };
}

/** Radians, from -π to π. */
function turnBetween(a: Point, b: Point): number {
  return Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
}

/** Where an arm has swung too far since the pose `before`, turns the measured one part of the way. */
export function keepArcs(pose: Pose, measured: Pose, before: Pose, span: number): void {
  for (const { shoulder, wrist, thumb } of ARMS) {
    const ends = 1 << shoulder | 1 << wrist;
    if ((pose.seen & before.seen & ends) !== ends) continue;
    if (jointDistance(before, shoulder, before, wrist) < OUTSTRETCHED * span) continue;
    if (jointDistance(measured, shoulder, measured, wrist) < OUTSTRETCHED * span) continue;
    const was = wayBetween(before, shoulder, wrist);
    const is = wayBetween(measured, shoulder, wrist);
    const willBe = wayBetween(pose, shoulder, wrist);
    // By way of the measured arm, since the whole turn may be over half a circle.
    const turn = turnBetween(was, is) + turnBetween(is, willBe);
    if (Math.abs(turn) <= MOST_TURN) continue;
    const angle = Math.sign(turn) * MOST_TURN - turnBetween(was, is);
    const [root, pivot] = [jointOf(measured, shoulder), jointOf(pose, shoulder)];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (const joint of jointRange(shoulder + 1, thumb)) {
      const [x, y] = [measured.joints[joint * 2] - root.x, measured.joints[joint * 2 + 1] - root.y];
      moveJoint(pose, joint, { x: pivot.x + x * cos - y * sin, y: pivot.y + x * sin + y * cos });
    }
  }
}
