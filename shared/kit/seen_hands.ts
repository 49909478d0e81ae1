import { tweenAt } from "../body/body.ts";
import { progress } from "../body/pose_tween.ts";
import { HAND_JOINTS, hasJoint } from "../body/skeleton.ts";
import { MAX_PLAYERS } from "../world/arena.ts";
import type { World } from "../world/world.ts";

export interface SeenHand {
  slot: number;
  x: number;
  y: number;
}

// Scratch space, shared by every world. Each call fills it afresh.
const spare = Array.from({ length: MAX_PLAYERS * 2 }, (): SeenHand => ({ slot: 0, x: 0, y: 0 }));
const hands: SeenHand[] = [];

/**
 * Where every hand in the arena is at the end of this tick, in the order of the lanes. The next
 * call overwrites the list.
 */
export function seenHands(world: World): readonly Readonly<SeenHand>[] {
  let count = 0;
  for (const { slot } of world.players) {
    const tween = tweenAt(world.bodies[slot], world.tick);
    if (!tween) continue;
    const { from, to, seen } = tween;
    const share = progress(tween, world.tick);
    for (const joint of HAND_JOINTS) {
      if (!hasJoint(seen, joint)) continue;
      const hand = hands[count] = spare[count++];
      hand.slot = slot;
      hand.x = from[joint * 2] + (to[joint * 2] - from[joint * 2]) * share;
      hand.y = from[joint * 2 + 1] + (to[joint * 2 + 1] - from[joint * 2 + 1]) * share;
    }
  }
  if (hands.length > count) hands.length = count;
  return hands;
}
