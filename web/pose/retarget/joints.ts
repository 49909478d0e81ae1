import { GRIP_LEFT, GRIP_RIGHT, type Pose } from "../../../shared/body/pose.ts";
import { hasJoint, JOINT, type Segment, type Side } from "../../../shared/body/skeleton.ts";
import {
  between,
  isInside,
  type Landmarks,
  LEFT,
  middleOf,
  NOSE,
  type Part,
  type Point,
  type Size,
} from "../landmarks.ts";

/** The visibility at which a joint appears, and the lower one at which it goes, lest it flicker. */
const APPEAR = 0.55;
const VANISH = 0.35;

/** Arm spans by which a joint that is already seen may stray outside the picture. */
const EDGE_SLACK = 0.03;

/** Arm spans inside the picture at which a knee appears. Guessed knees gather at its very edge. */
const KNEE_MARGIN = 0.05;

/** The model marks the knuckles. These are shares of the way there from the wrist. */
const PALM = 0.8;
const FINGERTIPS = 1.5;

/** Arm spans above the hips at which a hand takes hold. It lets go at the hips. */
const GRIP_RISE = 0.03;

export function jointOf({ joints }: Pose, joint: number): Point {
  return { x: joints[joint * 2], y: joints[joint * 2 + 1] };
}

export function moveJoint({ joints }: Pose, joint: number, { x, y }: Point): void {
  joints[joint * 2] = x;
  joints[joint * 2 + 1] = y;
}

/** How far a joint of one pose is from a joint of another, or of the same. */
export function jointDistance(a: Pose, jointA: number, b: Pose, jointB: number): number {
  const dx = b.joints[jointB * 2] - a.joints[jointA * 2];
  const dy = b.joints[jointB * 2 + 1] - a.joints[jointA * 2 + 1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** Lengthens a bone by a factor, by moving its far joint. */
export function scaleBone({ joints }: Pose, { from, to }: Segment, factor: number): void {
  joints[to * 2] = joints[from * 2] + (joints[to * 2] - joints[from * 2]) * factor;
  joints[to * 2 + 1] = joints[from * 2 + 1] + (joints[to * 2 + 1] - joints[from * 2 + 1]) * factor;
}

/**
 * Turns 33 landmarks into the 25 joints, still in pixels. `pose` holds the last frame's answer.
 * Unseen joints are given the model's guess.
 */
export function mapJoints(pose: Pose, landmarks: Landmarks, picture: Size, span: number): void {
  const before = { seen: pose.seen, grip: pose.grip };
  pose.seen = pose.grip = 0;

  const shows = (landmark: number, joint: number, margin = 0): boolean => {
    const wasSeen = hasJoint(before.seen, joint);
    const point = landmarks[landmark];
    return point.visibility > (wasSeen ? VANISH : APPEAR) &&
      isInside(point, picture, ((wasSeen ? EDGE_SLACK : 0) - margin) * span);
  };
  const put = (joint: number, point: Point, isSeen: boolean): void => {
    moveJoint(pose, joint, point);
    if (isSeen) pose.seen |= 1 << joint;
  };
  const hips = middleOf(landmarks, "hip");

  const mapSide = (side: Side, offset: number, grip: number): void => {
    const at = (part: Part): Point => landmarks[LEFT[part] + offset];
    const sees = (part: "shoulder" | "elbow" | "wrist" | "knee" | "ankle", margin = 0): boolean =>
      shows(LEFT[part] + offset, JOINT[`${side}_${part}`], margin);

    const [shoulder, wrist] = [sees("shoulder"), sees("wrist")];
    const knuckles = between(at("index"), at("pinky"));
    const palm = between(at("wrist"), knuckles, PALM);
    put(JOINT[`${side}_shoulder`], at("shoulder"), shoulder);
    // At a desk the elbow is often just below the picture, and the joints either side of it fix it.
    put(JOINT[`${side}_elbow`], at("elbow"), sees("elbow") || shoulder && wrist);
    put(JOINT[`${side}_wrist`], at("wrist"), wrist);
    put(JOINT[`${side}_hand`], palm, wrist);
    put(JOINT[`${side}_hand_tip`], between(at("wrist"), knuckles, FINGERTIPS), wrist);
    put(JOINT[`${side}_thumb`], at("thumb"), wrist);
    const rise = before.grip & grip ? 0 : GRIP_RISE * span;
    if (wrist && palm.y < hips.y - rise) pose.grip |= grip;

    // A leg is seen from the knee on, so someone cut off at the hips has no stumps.
    const knee = sees("knee", KNEE_MARGIN) && isInside(at("hip"), picture);
    const ankle = knee && sees("ankle");
    put(JOINT[`${side}_hip`], at("hip"), knee);
    put(JOINT[`${side}_knee`], at("knee"), knee);
    put(JOINT[`${side}_ankle`], at("ankle"), ankle);
    put(JOINT[`${side}_foot`], at("toe"), ankle && shows(LEFT.toe + offset, JOINT[`${side}_foot`]));
  };
  mapSide("l", 0, GRIP_LEFT);
  mapSide("r", 1, GRIP_RIGHT);

  const chest = middleOf(landmarks, "shoulder");
  const head = between(middleOf(landmarks, "ear"), landmarks[NOSE]);
  const waist = between(chest, hips);
  const has = (joint: number): boolean => hasJoint(pose.seen, joint);
  const hasChest = has(JOINT.l_shoulder) || has(JOINT.r_shoulder);
  const spineShows = (point: Point, joint: number): boolean =>
    hasChest && isInside(point, picture, hasJoint(before.seen, joint) ? EDGE_SLACK * span : 0);
  const hasHead = shows(NOSE, JOINT.head);
  put(JOINT.head, head, hasHead);
  put(JOINT.neck, between(chest, head, 0.4), hasHead && hasChest);
  put(JOINT.spine_shoulder, chest, hasChest);
  put(JOINT.spine_mid, waist, spineShows(waist, JOINT.spine_mid));
  put(JOINT.spine_base, hips, spineShows(hips, JOINT.spine_base));
}
