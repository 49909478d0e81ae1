import { tweenAt } from "../body/body.ts";
import { HAND_JOINTS, hasJoint } from "../body/skeleton.ts";
import { length } from "../physics/ball.ts";
import { clamp } from "../physics/clamp.ts";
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
    const hands = player.sampledHands = HAND_JOINTS.map((joint) =>
      tween && hasJoint(tween.seen, joint)
        ? { x: tween.to[joint * 2], y: tween.to[joint * 2 + 1] }
        : null
    );
    const [left, right] = hands.map((hand, side) => {
      const was = before[side];
      return hand && was && length(hand.x - was.x, hand.y - was.y) >= LEAST_MOVE ? 1 : 0;
    });
    if (tween?.seen) player.seenTicks += SAMPLE_TICKS;
    if (left || right) player.movingTicks += SAMPLE_TICKS;
    player.armBias = clamp(player.armBias + right - left, -MAX_BIAS, MAX_BIAS);
  }
}
