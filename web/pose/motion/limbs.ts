import { JOINT, JOINT_COUNT, type Side } from "../../../shared/body/skeleton.ts";

/** Joints that the model misplaces together. */
export interface Limb {
  readonly joints: readonly number[];
  /** The large joints, which speak for the rest. */
  readonly witnesses: readonly number[];
}

export const SIDES: readonly Side[] = ["l", "r"];

/** The joints from `first` to `last`. */
export function jointRange(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function maskOf(joints: readonly number[]): number {
  return joints.reduce((mask, joint) => mask | 1 << joint, 0);
}

function limb(first: number, last: number): Limb {
  return { joints: jointRange(first, last), witnesses: [first, first + 1] };
}

const ARMS_AND_LEGS = SIDES.flatMap((side) => [
  limb(JOINT[`${side}_elbow`], JOINT[`${side}_thumb`]),
  limb(JOINT[`${side}_knee`], JOINT[`${side}_foot`]),
]);

const TRUNK = jointRange(0, JOINT_COUNT - 1)
  .filter((joint) => !ARMS_AND_LEGS.some(({ joints }) => joints.includes(joint)));

/** The arms from the elbow on, the legs from the knee on, and the trunk with the head. */
export const LIMBS: readonly Limb[] = [...ARMS_AND_LEGS, { joints: TRUNK, witnesses: TRUNK }];
