import { JOINT_COUNT } from "./skeleton.ts";

/** Bits of `Pose.grip`. */
export const GRIP_LEFT = 1;
export const GRIP_RIGHT = 2;

/**
 * A pose is `measured` by its player's device, `held` over a stall of the tracker or the link, or
 * `extrapolated` by a page that is ahead of what it knows of another player.
 */
export type PoseSource = "measured" | "held" | "extrapolated";

/** Where a player's joints are in the arena. Every way of playing produces these. */
export interface Pose {
  /** x then y for each joint, in units. Those of unseen joints mean nothing. */
  readonly joints: Float64Array;
  /** One bit for each joint that is seen. */
  seen: number;
  /** Which hands hold on: a pressed pointer, a held movement key, a hand above the hips. */
  grip: number;
  source: PoseSource;
}

/** A pose as an input to the world: stamped with its tick. */
export interface PoseInput extends Pose {
  /** The first tick in which the limbs move towards these joints. */
  tick: number;
  /** Ticks that they take to get there: the time since the pose before. */
  duration: number;
}

export function createPose(): Pose {
  return { joints: new Float64Array(JOINT_COUNT * 2), seen: 0, grip: 0, source: "measured" };
}

export function createPoseInput(): PoseInput {
  return { ...createPose(), tick: 0, duration: 2 };
}

/** Puts a joint at a place and marks it as seen. */
export function setJoint(pose: Pose, joint: number, x: number, y: number): void {
  pose.joints[joint * 2] = x;
  pose.joints[joint * 2 + 1] = y;
  pose.seen |= 1 << joint;
}

export function copyPose(target: Pose, source: Pose): void {
  target.joints.set(source.joints);
  target.seen = source.seen;
  target.grip = source.grip;
  target.source = source.source;
}
