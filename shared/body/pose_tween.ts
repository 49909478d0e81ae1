import type { Motion } from "../physics/rig.ts";
import { TICKS_PER_SECOND } from "../physics/tick.ts";
import { bound, BOUNDS_LENGTH } from "./body_parts.ts";
import { plausibleJoints } from "./plausible.ts";
import type { PoseInput, PoseSource } from "./pose.ts";
import { hasJoint, JOINT, JOINT_COUNT } from "./skeleton.ts";

/**
 * A body's way to one pose: from its tick, every joint moves there in a straight line. A joint's
 * `stride` is how far its target is from the one before, or zero if it appeared or jumped.
 */
export interface PoseTween extends Motion {
  tick: number;
  duration: number;
  grip: number;
  source: PoseSource;
}

/** Ticks. Long enough to ride out a few dropped camera frames, too short to leave a ghost. */
export const POSE_LIFETIME = 16;

/**
 * Units a second. No real input is faster: a flick of the mouse, or the fingertips of a child who
 * swings at 16 m/s and is drawn at the largest size. Glitches are for the device to catch.
 */
const TOP_POINTER_SPEED = 10_000;
const TOP_LIMB_SPEED = 20_000;

/**
 * Units. A stride this short may be only the tracker's noise, so it is averaged with those before:
 * a limb that trembles in place then strikes as a still one, and a slow, steady one as it should.
 */
const TREMBLE = 14;

export function createTween(): PoseTween {
  const size = JOINT_COUNT * 2;
  const all = new Int16Array(size * 3 + BOUNDS_LENGTH);
  return {
    tick: 0,
    duration: 1,
    seen: 0,
    grip: 0,
    source: "measured",
    from: all.subarray(0, size),
    to: all.subarray(size, size * 2),
    stride: all.subarray(size * 2, size * 3),
    bounds: all.subarray(size * 3),
  };
}

/** How far along a tween is, from 0 to 1, at a time in ticks. Tick `n` ends at time `n`. */
export function progress(tween: PoseTween, time: number): number {
  return Math.min(1, Math.max(0, (time - tween.tick + 1) / tween.duration));
}

/**
 * Fills in the tween to a quantised pose. A joint that appears, or that moves faster than
 * any can, is put at its target at once: it sweeps nothing and so launches nothing.
 */
export function planTween(
  tween: PoseTween,
  input: PoseInput,
  previous: PoseTween | undefined,
): void {
  const { from, to, stride } = tween;
  const { joints } = input;
  tween.tick = input.tick;
  tween.duration = input.duration;
  tween.grip = input.grip;
  tween.source = input.source;
  for (let i = 0; i < JOINT_COUNT * 2; i++) to[i] = joints[i];
  tween.seen = plausibleJoints(input.seen, to);
  if (!previous || input.tick - previous.tick > POSE_LIFETIME) {
    from.set(to);
    stride.fill(0);
  } else follow(tween, previous);
  bound(tween);
}

function follow(tween: PoseTween, previous: PoseTween): void {
  const { from, to, stride, tick, duration } = tween;
  const { from: wasFrom, to: was, stride: wasStride } = previous;
  const followed = tween.seen & previous.seen;
  // Hands with no body are a pointer's, which has no noise.
  const isTracked = hasJoint(tween.seen, JOINT.spine_shoulder);
  const furthest = (isTracked ? TOP_LIMB_SPEED : TOP_POINTER_SPEED) * duration / TICKS_PER_SECOND;
  const left = 1 - progress(previous, tick - 1);
  const pace = duration / previous.duration;
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    const x = joint * 2, y = x + 1;
    from[x] = was[x] + Math.round((wasFrom[x] - was[x]) * left);
    from[y] = was[y] + Math.round((wasFrom[y] - was[y]) * left);
    const dx = to[x] - was[x], dy = to[y] - was[y];
    const jumps = !hasJoint(followed, joint) || !isWithin(dx, dy, furthest) ||
      !isWithin(to[x] - from[x], to[y] - from[y], 2 * furthest);
    if (jumps) {
      from[x] = to[x];
      from[y] = to[y];
      stride[x] = stride[y] = 0;
      continue;
    }
    const lastX = Math.round(wasStride[x] * pace), lastY = Math.round(wasStride[y] * pace);
    const trembles = isTracked && isWithin(dx, dy, TREMBLE) && isWithin(lastX, lastY, TREMBLE);
    stride[x] = trembles ? average(dx, lastX) : dx;
    stride[y] = trembles ? average(dy, lastY) : dy;
  }
}

function isWithin(x: number, y: number, length: number): boolean {
  return x * x + y * y <= length * length;
}

/** Rounded towards the new stride, so that averaging comes to rest on a steady one. */
function average(stride: number, last: number): number {
  return stride - Math.trunc((stride - last) / 2);
}
