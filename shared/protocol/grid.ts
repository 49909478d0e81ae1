import type { Pose, PoseInput } from "../body/pose.ts";
import { POSE_LIFETIME } from "../body/pose_tween.ts";
import { ALL_JOINTS, hasJoint, JOINT_COUNT } from "../body/skeleton.ts";

/** A coordinate is a whole number of units in 12 bits, with room around the arena. */
export const COORDINATE_BITS = 12;
export const COORDINATE_MIN = -1024;
const COORDINATE_MAX = COORDINATE_MIN + (1 << COORDINATE_BITS) - 1;

/** A duration counts eighths of a tick, so that uneven camera frames keep their true speed. */
const DURATION_STEPS = 8;
export const DURATION_BITS = 7;

/** A duration of 1 tick to `POSE_LIFETIME`, as the number that is sent. */
export function packDuration(ticks: number): number {
  const bounded = ticks > 1 ? Math.min(ticks, POSE_LIFETIME) : 1;
  return Math.round((bounded - 1) * DURATION_STEPS);
}

export function unpackDuration(packed: number): number {
  return Math.min(1 + packed / DURATION_STEPS, POSE_LIFETIME);
}

/** Makes a pose that the wire carries exactly. A joint that is not a finite place is left out. */
export function quantise(input: PoseInput, pose: Pose, tick: number, duration: number): PoseInput {
  let seen = pose.seen & ALL_JOINTS;
  for (let i = 0; i < JOINT_COUNT * 2; i++) {
    const value = pose.joints[i];
    if (!Number.isFinite(value)) seen &= ~(1 << (i >> 1));
    input.joints[i] = hasJoint(seen, i >> 1)
      ? Math.min(Math.max(Math.round(value), COORDINATE_MIN), COORDINATE_MAX)
      : 0;
  }
  input.seen = seen;
  input.grip = pose.grip & 3;
  input.source = pose.source;
  input.tick = tick;
  input.duration = unpackDuration(packDuration(duration));
  return input;
}

/** Ticks tween as their lowest 16 bits. This is the tick with those bits nearest to a known one. */
export function widenTick(low: number, near: number): number {
  return near + (low - near << 16 >> 16);
}
