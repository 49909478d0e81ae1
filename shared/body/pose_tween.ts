import type { Motion } from "../physics/rig.ts";
import { TICKS_PER_SECOND } from "../physics/tick.ts";
import { bound, BOUNDS_LENGTH } from "./body_parts.ts";
import { plausibleJoints } from "./plausible.ts";
import type { PoseInput, PoseSource } from "./pose.ts";
import { hasJoint, JOINT, JOINT_COUNT } from "./skeleton.ts";
import { swappedJoints } from "./swaps.ts";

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

/** Units a second. Nothing moves a joint faster, not even a flick of the mouse. */
const IMPOSSIBLE_SPEED = 10_000;

/** Units a second, about 10 m/s. No arm gains this much speed between two camera frames. */
const SUDDEN_SPEED = 3800;

/**
 * Units. A stride this short may be only the tracker's noise, so it is averaged with those before:
 * a limb that trembles in place then strikes as a still one, and a slow, steady one as it should.
 */
const TREMBLE = 14;

/** Every pose passes through here on every device, so its sums are in whole numbers. */
const FRACTION_BITS = 12;
const ONE = 1 << FRACTION_BITS;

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
 * Fills in the tween to a quantised pose. A joint that appears, or that the tracker threw
 * somewhere, is put at its target at once: it sweeps nothing and so launches nothing.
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
  const followed = tween.seen & previous.seen & ~swappedJoints(tween, previous);
  // Hands with no body are a pointer's, which has no noise and does start at full speed.
  const tracked = hasJoint(tween.seen, JOINT.spine_shoulder);
  const impossible = squaredWay(IMPOSSIBLE_SPEED, duration);
  const sudden = tracked ? squaredWay(SUDDEN_SPEED, duration) : impossible;
  const tremble = tracked ? TREMBLE * TREMBLE : -1;
  const left = (1 - progress(previous, tick - 1)) * ONE | 0;
  const pace = duration / previous.duration * ONE | 0;
  for (let x = 0, y = 1; x < JOINT_COUNT * 2; x += 2, y += 2) {
    const toX = to[x], toY = to[y], wasX = was[x], wasY = was[y];
    const fromX = left === 0 ? wasX : wasX + times(wasFrom[x] - wasX, left);
    const fromY = left === 0 ? wasY : wasY + times(wasFrom[y] - wasY, left);
    const dx = toX - wasX;
    const dy = toY - wasY;
    const paceX = times(wasStride[x], pace);
    const paceY = times(wasStride[y], pace);
    const moved = squared(dx, dy);
    const jumped = !(followed >> (x >> 1) & 1) ||
      squared(toX - fromX, toY - fromY) > impossible * 4 ||
      (moved > sudden && (moved > impossible || squared(dx - paceX, dy - paceY) > sudden));
    // All ones, or all zeros: whether the joint trembles is too even a chance for a branch.
    const trembles = ~(tremble - moved | tremble - squared(paceX, paceY)) >> 31;
    from[x] = jumped ? toX : fromX;
    from[y] = jumped ? toY : fromY;
    stride[x] = jumped ? 0 : dx - (half(dx - paceX) & trembles);
    stride[y] = jumped ? 0 : dy - (half(dy - paceY) & trembles);
  }
}

/** The square of the way, in units, that a speed covers in some ticks. */
function squaredWay(speed: number, ticks: number): number {
  const way = speed * ticks / TICKS_PER_SECOND | 0;
  return way * way;
}

function squared(x: number, y: number): number {
  return Math.imul(x, x) + Math.imul(y, y) | 0;
}

/** A whole number times a fraction of `ONE`, rounded. */
function times(value: number, fraction: number): number {
  return Math.imul(value, fraction) + ONE / 2 >> FRACTION_BITS;
}

/** Half, rounded towards zero, so that averaging comes to rest on a steady stride. */
function half(value: number): number {
  return value + (value >>> 31) >> 1;
}
