import type { Rig } from "../physics/rig.ts";
import { TICKS_PER_SECOND } from "../physics/tick.ts";
import type { Pose, PoseInput, PoseSource } from "./pose.ts";
import { createTween, planTween, POSE_LIFETIME, type PoseTween, progress } from "./pose_tween.ts";

/**
 * One player's limbs over time. It depends on their poses alone, never on the balls, so rewinding
 * a world leaves it be, and it can be looked at as of any recent tick.
 */
export interface Body {
  /** In the order of their ticks. The last ones may still lie in the future. */
  readonly tweens: PoseTween[];
  readonly spare: PoseTween[];
  /** The last tick of which all poses are known. Silence after it says nothing. */
  knownTo: number;
}

/** Ticks for which a limb keeps its swing after it has arrived, in case the next pose is late. */
const FOLLOW_THROUGH = 2;

/** Ticks after a tween's end at which the next pose is overdue. A still pointer's comes sooner. */
const OVERDUE = 6;

export function createBody(): Body {
  return { tweens: [], spare: [], knownTo: Infinity };
}

/** Adds a quantised pose. One stamped before the newest takes the newest's tick, and replaces it. */
export function schedulePose(body: Body, input: PoseInput): PoseTween {
  const previous = body.tweens.at(-1);
  const tween = body.spare.pop() ?? createTween();
  if (previous && input.tick < previous.tick) input.tick = previous.tick;
  planTween(tween, input, previous);
  body.tweens.push(tween);
  return tween;
}

/** Takes back the newest poses. */
export function retractPoses(body: Body, count: number): void {
  for (let i = 0; i < count && body.tweens.length > 0; i++) body.spare.push(body.tweens.pop()!);
}

/** Drops the tweens that neither `tick` nor any later one needs. */
export function forgetBefore({ tweens, spare }: Body, tick: number): void {
  while (tweens.length > 1 && tweens[1].tick <= tick) spare.push(tweens.shift()!);
}

/** The tween under way in a tick. A silent player has none: a frozen body would block balls. */
export function tweenAt({ tweens, knownTo }: Body, tick: number): PoseTween | undefined {
  for (let i = tweens.length - 1; i >= 0; i--) {
    const tween = tweens[i];
    if (tween.tick > tick) continue;
    return Math.min(tick, knownTo) - tween.tick < POSE_LIFETIME ? tween : undefined;
  }
  return undefined;
}

function sourceOf(tween: PoseTween, tick: number, knownTo: number): PoseSource {
  if (tick - tween.tick < tween.duration + OVERDUE) return tween.source;
  return tick > knownTo ? "extrapolated" : "held";
}

/** Fills in where a body is at a time in ticks, which may lie between two. */
export function sampleBody(body: Body, time: number, pose: Pose): Pose {
  const tick = Math.ceil(time);
  const tween = tweenAt(body, tick);
  pose.seen = tween?.seen ?? 0;
  pose.grip = tween?.grip ?? 0;
  if (!tween) return pose;
  pose.source = sourceOf(tween, tick, body.knownTo);
  const { from, to } = tween;
  const before = progress(tween, tick - 1);
  const share = before + (progress(tween, tick) - before) * (time - tick + 1);
  for (let i = 0; i < to.length; i++) pose.joints[i] = from[i] + (to[i] - from[i]) * share;
  return pose;
}

/** Sets a rig to a body's motion in one tick. */
export function poseRig(rig: Rig, body: Body, tick: number): void {
  const tween = tweenAt(body, tick);
  rig.motion = tween;
  if (!tween) return;
  const { duration } = tween;
  rig.done = progress(tween, tick - 1);
  rig.pace = progress(tween, tick) - rig.done;
  rig.swing = tick - tween.tick < duration + FOLLOW_THROUGH ? TICKS_PER_SECOND / duration : 0;
}
