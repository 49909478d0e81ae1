import { type Body, schedulePose } from "../../../shared/body/body.ts";
import { createPoseInput } from "../../../shared/body/pose.ts";

/** Ticks. A player whose next pose is this overdue is not extrapolated: their link has stalled. */
const OVERDUE = 4;

/** Limbs go on for these ticks at this share of their speed. More would make false bounces. */
const DURATION = 8;
const PACE = 0.3;

/** Units. A stride this long is as likely to be the tracker's noise as a move. */
const NOISE = 5;

const input = createPoseInput();

/**
 * Gives another player's body one more pose, which carries its limbs on a little the way that they
 * were going and leaves them there. Says whether it did, for then it must be taken back.
 */
export function extrapolatePose(body: Body, confirmedTick: number): boolean {
  const last = body.tweens.at(-1);
  if (!last) return false;
  const next = last.tick + Math.round(last.duration);
  if (confirmedTick - next >= OVERDUE) return false;
  const reach = PACE * DURATION / last.duration;
  const { to, stride } = last;
  for (let x = 0, y = 1; x < to.length; x += 2, y += 2) {
    // What looks like noise is taken back, and only the rest is carried on.
    const squared = stride[x] * stride[x] + stride[y] * stride[y];
    const strides = (reach + 1) * squared / (squared + NOISE * NOISE) - 1;
    input.joints[x] = to[x] + Math.round(stride[x] * strides);
    input.joints[y] = to[y] + Math.round(stride[y] * strides);
  }
  input.seen = last.seen;
  input.grip = last.grip;
  input.source = "extrapolated";
  input.tick = Math.max(next, confirmedTick + 1);
  input.duration = DURATION;
  schedulePose(body, input);
  return true;
}
