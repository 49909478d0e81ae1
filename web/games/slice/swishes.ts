import { HAND_JOINTS, hasJoint } from "../../../shared/body/skeleton.ts";
import { cutSpeed } from "../../../shared/games/slice/blades.ts";
import { length } from "../../../shared/physics/ball.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { Trail } from "../../render/balls/trail.ts";
import { PAPER } from "../../render/canvas/palette.ts";

/** Ticks in which a swish fades once its hand has slowed. */
const FADE_TICKS = 9;

/** Ticks between two frames beyond which one does not follow from the other. */
const LONGEST_FRAME = 10;

class Swish {
  readonly trail = new Trail();
  x = 0.5;
  y = 0.5;
  time = -Infinity;
  fastAt = -Infinity;
}

/** By slot and hand. A replay has its own frame, and so its own. */
const swishesOf = new WeakMap<Frame, Swish[]>();

/** A hand that is fast enough to cut trails a white blade, which teaches the speed with no words. */
export function drawSwishes(frame: Frame): void {
  const { brush, view } = frame;
  let swishes = swishesOf.get(frame);
  if (!swishes) swishesOf.set(frame, swishes = []);
  for (const { slot, time, pose: { joints, seen } } of view.bodies) {
    const least = cutSpeed(view.world, slot) / TICKS_PER_SECOND;
    for (let hand = 0; hand < 2; hand++) {
      const joint = HAND_JOINTS[hand];
      if (!hasJoint(seen, joint)) continue;
      const swish = swishes[slot * 2 + hand] ??= new Swish();
      const x = joints[joint * 2], y = joints[joint * 2 + 1];
      const passed = time - swish.time;
      if (passed < 0 || passed > LONGEST_FRAME) {
        swish.trail.clear();
        swish.fastAt = -Infinity;
      } else if (length(x - swish.x, y - swish.y) > least * passed) swish.fastAt = time;
      swish.trail.extend(swish.x = x, swish.y = y, swish.time = time);
      const strength = 1 - (time - swish.fastAt) / FADE_TICKS;
      if (strength <= 0) continue;
      swish.trail.draw(brush, 30 * strength, PAPER);
      brush.glow(x, y, 70, PAPER, strength * 0.8);
    }
  }
}
