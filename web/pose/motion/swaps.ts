import { GRIP_LEFT, GRIP_RIGHT, type Pose } from "../../../shared/body/pose.ts";
import { hasJoint, JOINT } from "../../../shared/body/skeleton.ts";
import { jointDistance, jointOf, moveJoint } from "../retarget/joints.ts";

/** The first joint of a left limb and of its right one, whose joints follow straight after. */
export interface Pair {
  readonly left: number;
  readonly right: number;
}

/** The model confuses left and right for the arms and for the legs, each on its own. */
export const PAIRS: readonly Pair[] = [
  { left: JOINT.l_shoulder, right: JOINT.r_shoulder },
  { left: JOINT.l_hip, right: JOINT.r_hip },
];

/** Limbs count as swapped when crossing them over shortens their way to less than this share. */
const CLEARLY_NEARER = 0.5;

/** Whether each of a pair lies where the other was expected. Three large joints speak for a limb. */
export function isSwapped(pose: Pose, expected: Pose, { left, right }: Pair): boolean {
  let straight = 0;
  let crossed = 0;
  for (let l = left, r = right; l < left + 3; l++, r++) {
    straight += jointDistance(pose, l, expected, l) + jointDistance(pose, r, expected, r);
    crossed += jointDistance(pose, l, expected, r) + jointDistance(pose, r, expected, l);
  }
  return crossed < CLEARLY_NEARER * straight;
}

/** Exchanges a pair's places, which of their joints are seen, and the hands' grips. */
export function swapSides(pose: Pose, { left, right }: Pair): void {
  for (let a = left, b = right; a < right; a++, b++) {
    const [placeA, placeB] = [jointOf(pose, a), jointOf(pose, b)];
    moveJoint(pose, a, placeB);
    moveJoint(pose, b, placeA);
    if (hasJoint(pose.seen, a) !== hasJoint(pose.seen, b)) pose.seen ^= 1 << a | 1 << b;
  }
  const isOneHanded = pose.grip === GRIP_LEFT || pose.grip === GRIP_RIGHT;
  if (left === JOINT.l_shoulder && isOneHanded) pose.grip ^= GRIP_LEFT | GRIP_RIGHT;
}
