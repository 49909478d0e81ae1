import { Gap } from "../physics/gap.ts";
import type { TickEvent } from "../physics/scene.ts";
import type { Point } from "../physics/slide.ts";
import type { World } from "../world/world.ts";

const gap = new Gap();

/** The velocity, in units a second, of the part of a body that made a contact in this tick. */
export function limbSwing(world: World, { slot, x, y, time }: TickEvent): Point {
  const { motion, done, pace, swing, parts } = world.rigs[slot];
  const velocity = { x: 0, y: 0 };
  if (!motion) return velocity;
  const { seen, stride } = motion;
  const at = (i: number): number =>
    motion.from[i] + (motion.to[i] - motion.from[i]) * (done + pace * time);
  let nearest = Infinity;
  for (const { from, to, radius } of parts.flat()) {
    if (!(seen >> from & seen >> to & 1)) continue;
    const a = from * 2;
    const b = to * 2;
    gap.toSegment(x - at(a), y - at(a + 1), at(b) - at(a), at(b + 1) - at(a + 1));
    const off = Math.abs(gap.distance - radius);
    if (off >= nearest) continue;
    nearest = off;
    velocity.x = (stride[a] + (stride[b] - stride[a]) * gap.along) * swing;
    velocity.y = (stride[a + 1] + (stride[b + 1] - stride[a + 1]) * gap.along) * swing;
  }
  return velocity;
}
