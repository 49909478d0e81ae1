import type { Collider } from "./collider.ts";
import { Gap } from "./gap.ts";
import type { Link, Rig } from "./rig.ts";
import { TICK_SECONDS } from "./tick.ts";

/** A stretch of a ball's way through a tick. Times run from 0 to 1 over the tick. */
export class Path {
  /** The centre at time `from`. */
  x = 0.5;
  y = 0.5;
  /** Units a tick. */
  dx = 0.5;
  dy = 0.5;
  from = 0.5;
  to = 0.5;
  radius = 0.5;
}

/** What a sweep returns when nothing is met. */
export const NEVER = 2;

/** Units. Surfaces this close are touching. */
export const TOUCHING = 0.01;

/** Units. A sweep that closes in slowly comes to advance at least this, which bounds its work. */
const LEAST_ADVANCE = 0.25;

/** The gap at the time that the last sweep returned. */
export const gap = new Gap();

/** Measures, into `gap`, from a link's surface to the ball's at a time in the tick. */
export function measureLink(path: Path, rig: Rig, link: Link, time: number): Gap {
  const { from, to } = rig.motion!;
  const share = rig.done + rig.pace * time;
  const a = link.from * 2;
  const b = link.to * 2;
  const ax = from[a] + (to[a] - from[a]) * share;
  const ay = from[a + 1] + (to[a + 1] - from[a + 1]) * share;
  gap.toSegment(
    path.x + path.dx * (time - path.from) - ax,
    path.y + path.dy * (time - path.from) - ay,
    from[b] + (to[b] - from[b]) * share - ax,
    from[b + 1] + (to[b + 1] - from[b + 1]) * share - ay,
  );
  gap.distance -= link.radius + path.radius;
  return gap;
}

/**
 * The first time before `until` at which a ball runs into a link whose ends move apart from each
 * other, or `NEVER`. It advances by conservative steps: the plane between the two can't be crossed
 * before the faster-closing end has covered the gap.
 */
export function sweepLink(path: Path, rig: Rig, link: Link, until: number): number {
  const { from, to } = rig.motion!;
  const a = link.from * 2;
  const b = link.to * 2;
  const adx = (to[a] - from[a]) * rig.pace - path.dx;
  const ady = (to[a + 1] - from[a + 1]) * rig.pace - path.dy;
  const bdx = (to[b] - from[b]) * rig.pace - path.dx;
  const bdy = (to[b + 1] - from[b + 1]) * rig.pace - path.dy;
  let time = path.from;
  for (let least = TOUCHING; time < until; least = Math.min(least * 1.5, LEAST_ADVANCE)) {
    const { distance, nx, ny, along } = measureLink(path, rig, link, time);
    const closingA = adx * nx + ady * ny;
    const closingB = bdx * nx + bdy * ny;
    if (distance <= TOUCHING && closingA + (closingB - closingA) * along > 0) return time;
    const closing = Math.max(closingA, closingB);
    if (closing <= 0) break;
    time += Math.max(distance, least) / closing;
  }
  return NEVER;
}

/** Measures, into `gap`, from a collider's surface to the ball's at a time in the tick. */
export function measureCollider(path: Path, collider: Collider, time: number): Gap {
  gap.toCollider(
    path.x + path.dx * (time - path.from) - collider.vx * TICK_SECONDS * time,
    path.y + path.dy * (time - path.from) - collider.vy * TICK_SECONDS * time,
    collider,
  );
  gap.distance -= path.radius;
  return gap;
}

/** The first time before `until` at which a ball runs into a collider, or `NEVER`. */
export function sweepCollider(path: Path, collider: Collider, until: number): number {
  const dx = collider.vx * TICK_SECONDS - path.dx;
  const dy = collider.vy * TICK_SECONDS - path.dy;
  let time = path.from;
  while (time < until) {
    const { distance, nx, ny } = measureCollider(path, collider, time);
    const closing = dx * nx + dy * ny;
    if (closing <= 0) break;
    if (distance <= TOUCHING) return time;
    time += distance / closing;
  }
  return NEVER;
}
