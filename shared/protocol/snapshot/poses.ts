/** Poses in a snapshot: each as a difference from the player's pose before, or a tween whole. */
import { bound } from "../../body/body_parts.ts";
import type { PoseInput } from "../../body/pose.ts";
import type { PoseTween } from "../../body/pose_tween.ts";
import { hasJoint, JOINT_COUNT } from "../../body/skeleton.ts";
import {
  COORDINATE_BITS,
  COORDINATE_MIN,
  DURATION_BITS,
  packDuration,
  unpackDuration,
} from "../grid.ts";
import { type BitReader, type BitWriter, fold, unfold } from "./bits.ts";

const COORDINATES = JOINT_COUNT * 2;

/** The Rice scale of a pose's residuals is sent in these bits. */
const SCALE_BITS = 3;

/** The Rice scale for a whole tween's short distances. */
const TWEEN_SCALE = 3;

const residuals = new Int32Array(COORDINATES);

/** Where a coordinate is expected: on from its last place by half its last stride, noise being half. */
function expected(place: number, stride: number): number {
  return place + (stride >> 1);
}

/** Writes all of a pose but its tick. */
export function writePose(
  bits: BitWriter,
  tween: PoseTween,
  previous: PoseTween | undefined,
): void {
  const { seen, to } = tween;
  const known = seen & (previous?.seen ?? 0);
  writeHeading(bits, tween, previous?.seen ?? 0);
  let count = 0;
  let sum = 0;
  const { to: was, stride } = previous ?? tween;
  for (let x = 0, y = 1; x < COORDINATES; x += 2, y += 2) {
    if (hasJoint(known, x >> 1)) {
      sum += residuals[count++] = fold(to[x] - expected(was[x], stride[x]));
      sum += residuals[count++] = fold(to[y] - expected(was[y], stride[y]));
    } else if (hasJoint(seen, x >> 1)) {
      bits.write(to[x] - COORDINATE_MIN, COORDINATE_BITS);
      bits.write(to[y] - COORDINATE_MIN, COORDINATE_BITS);
    }
  }
  const scale = Math.min(31 - Math.clz32(sum * 0.9 / count | 1), (1 << SCALE_BITS) - 1);
  bits.write(scale, SCALE_BITS);
  for (let i = 0; i < count; i++) bits.writeSmall(residuals[i], scale);
}

export function readPose(bits: BitReader, input: PoseInput, previous: PoseTween | undefined): void {
  readHeading(bits, input, previous?.seen ?? 0);
  const known = input.seen & (previous?.seen ?? 0);
  for (let i = 0; i < COORDINATES; i++) {
    const fresh = hasJoint(input.seen & ~known, i >> 1);
    input.joints[i] = fresh ? bits.read(COORDINATE_BITS) + COORDINATE_MIN : 0;
  }
  const scale = bits.read(SCALE_BITS);
  for (let i = 0; i < COORDINATES; i++) {
    if (!hasJoint(known, i >> 1)) continue;
    input.joints[i] = expected(previous!.to[i], previous!.stride[i]) +
      unfold(bits.readSmall(scale));
  }
}

/** Writes all of a tween but its tick. */
export function writeTween(bits: BitWriter, tween: PoseTween): void {
  const { seen, from, to, stride } = tween;
  writeHeading(bits, tween, 0);
  for (let i = 0; i < COORDINATES; i++) {
    if (!hasJoint(seen, i >> 1)) continue;
    bits.write(to[i] - COORDINATE_MIN, COORDINATE_BITS);
    bits.writeSmall(fold(to[i] - from[i]), TWEEN_SCALE);
    bits.writeSmall(fold(stride[i]), TWEEN_SCALE);
  }
}

export function readTween(bits: BitReader, tween: PoseTween): void {
  const { from, to, stride } = tween;
  readHeading(bits, tween, 0);
  for (let i = 0; i < COORDINATES; i++) {
    if (!hasJoint(tween.seen, i >> 1)) continue;
    to[i] = bits.read(COORDINATE_BITS) + COORDINATE_MIN;
    from[i] = to[i] - unfold(bits.readSmall(TWEEN_SCALE));
    stride[i] = unfold(bits.readSmall(TWEEN_SCALE));
  }
  bound(tween);
}

type Heading = Pick<PoseInput, "duration" | "grip" | "source" | "seen">;

function writeHeading(
  bits: BitWriter,
  { duration, grip, source, seen }: Heading,
  seenBefore: number,
): void {
  bits.write(packDuration(duration), DURATION_BITS);
  bits.write(grip, 2);
  bits.write(source === "held" ? 1 : 0, 1);
  bits.write(seen === seenBefore ? 0 : 1, 1);
  if (seen === seenBefore) return;
  bits.write(seen, 16);
  bits.write(seen >> 16, JOINT_COUNT - 16);
}

function readHeading(bits: BitReader, heading: Heading, seenBefore: number): void {
  heading.duration = unpackDuration(bits.read(DURATION_BITS));
  heading.grip = bits.read(2);
  heading.source = bits.read(1) ? "held" : "measured";
  heading.seen = bits.read(1) ? bits.read(16) | bits.read(JOINT_COUNT - 16) << 16 : seenBefore;
}
