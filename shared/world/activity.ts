import { tweenAt } from "../body/body.ts";
import type { PoseTween } from "../body/pose_tween.ts";
import { HAND_JOINTS, hasJoint } from "../body/skeleton.ts";
import { length } from "../physics/ball.ts";
import { clamp } from "../physics/clamp.ts";
import type { Point } from "../physics/slide.ts";
import type { World } from "./world.ts";

/** Ticks between samples of the hands. Over a quarter of a second, a slow wave outgrows the noise. */
const SAMPLE_TICKS = 15;

/** Units from one sample to the next, about 8 cm. Tracking noise stays well under it. */
const LEAST_MOVE = 32;

/** Samples. A change of arm shows within three seconds of moving it. */
const MAX_BIAS = 8;

/** Counts the time for which each player is seen and moves a hand, and notes which hand. */
export function countActivity(world: World): void {
  if (world.round.elapsed % SAMPLE_TICKS !== 0) return;
  for (const player of world.players) {
    const tween = tweenAt(world.bodies[player.slot], world.tick);
    const before = player.sampledHands;
    const hands = player.sampledHands = [handOf(tween, 0), handOf(tween, 1)];
    const left = Number(hasMoved(before[0], hands[0]));
    const right = Number(hasMoved(before[1], hands[1]));
    if (tween?.seen) player.seenTicks += SAMPLE_TICKS;
    if (left || right) player.movingTicks += SAMPLE_TICKS;
    player.armBias = clamp(player.armBias + right - left, -MAX_BIAS, MAX_BIAS);
  }
}

function handOf(tween: PoseTween | undefined, side: number): Point | null {
  const joint = HAND_JOINTS[side];
  if (!tween || !hasJoint(tween.seen, joint)) return null;
  return { x: tween.to[joint * 2], y: tween.to[joint * 2 + 1] };
}

function hasMoved(from: Point | null | undefined, to: Point | null): boolean {
  return !!from && !!to && length(to.x - from.x, to.y - from.y) >= LEAST_MOVE;
}
