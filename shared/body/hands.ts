import { type Pose, setJoint } from "./pose.ts";
import { JOINT, type Side } from "./skeleton.ts";

/** Units from the middle of a pointer's hand to either end. Larger than life, to be as useful. */
export const HAND_REACH = 56;

/** Units from one pointer to the middle of each hand. Their wrists meet, so no ball slips between. */
export const HAND_SPREAD = HAND_REACH + 8;

/** Units by which a hand's ends lie below its middle: a dome, so that a ball can be aimed. */
const DOME = 9;

/** Lays one flat hand, with no arm, around a point. */
export function placeHand(pose: Pose, side: Side, x: number, y: number): void {
  const outwards = side === "l" ? -1 : 1;
  setJoint(pose, JOINT[`${side}_wrist`], x - outwards * HAND_REACH, y + DOME);
  setJoint(pose, JOINT[`${side}_hand`], x, y);
  setJoint(pose, JOINT[`${side}_hand_tip`], x + outwards * HAND_REACH, y + DOME);
  setJoint(pose, JOINT[`${side}_thumb`], x + outwards * 22, y + 34);
}

/** Lays both hands side by side around one pointer, which then lies midway between them. */
export function placeHands(pose: Pose, x: number, y: number): void {
  placeHand(pose, "l", x - HAND_SPREAD, y);
  placeHand(pose, "r", x + HAND_SPREAD, y);
}
