import type { Pose } from "../../../shared/body/pose.ts";
import {
  hasJoint,
  hasSegment,
  HEAD_RADIUS,
  JOINT,
  SEGMENTS,
} from "../../../shared/body/skeleton.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import type { DrawnBall, View } from "../../../web/net/view.ts";
import { distanceToSegment } from "../../support/world/geometry.ts";

/** A hit as one player was shown it. */
export interface Sighting {
  ball: number;
  slot: number;
  tick: number;
  /** Ticks by which it was drawn after it happened, in the viewer's own time. */
  delay: number;
  /** Units between the drawn ball and the hitter's drawn body in that frame, apart or overlapping. */
  gap: number | undefined;
}

/** All that one player was shown, read off the frames that they would have drawn. */
export class Sightings {
  readonly hits: Sighting[] = [];
  /** For each ball in each frame, the units that it moved beyond what its speed explains. */
  readonly jumps: number[] = [];
  readonly slot: number;
  readonly #last = new Map<number, { x: number; y: number; speed: number; placedAt: number }>();
  #lastAtMs = 0;

  constructor(slot: number) {
    this.slot = slot;
  }

  /** `own` is the viewer's own time and body, which every kind of client draws with no wait. */
  watch(view: View, own: { time: number; pose: Pose }, nowMs: number): void {
    for (const { kind, id, slot, tick, time } of view.events) {
      const drawn = view.balls.find(({ ball }) => ball.id === id);
      if (kind !== "hit" || !drawn) continue;
      const { pose } = slot === this.slot ? own : view.bodies.find((body) => body.slot === slot)!;
      this.hits.push({
        ball: id,
        slot,
        tick,
        delay: own.time - (tick - 1 + time),
        // A ball that bursts at a hit is served again at once, and has no gap to measure.
        gap: drawn.ball.placedAt >= tick ? undefined : gap(drawn, pose),
      });
    }
    const seconds = Math.min(nowMs - this.#lastAtMs, 2 * TICK_MS) / 1000;
    this.#lastAtMs = nowMs;
    for (const { x, y, ball: { id, vx, vy, placedAt } } of view.balls) {
      const last = this.#last.get(id);
      const speed = Math.hypot(vx, vy);
      this.#last.set(id, { x, y, speed, placedAt });
      // A ball that starts again at the top is meant to jump.
      if (last?.placedAt !== placedAt) continue;
      const moved = Math.hypot(x - last.x, y - last.y);
      this.jumps.push(Math.max(0, moved - Math.max(speed, last.speed) * seconds));
    }
  }
}

function gap({ x, y, ball }: DrawnBall, { joints, seen }: Pose): number {
  const at = (joint: number) => ({ x: joints[joint * 2], y: joints[joint * 2 + 1] });
  const distances = SEGMENTS.filter((segment) => hasSegment(seen, segment))
    .map(({ from, to, radius }) => distanceToSegment({ x, y }, at(from), at(to)) - radius);
  if (hasJoint(seen, JOINT.head)) {
    distances.push(Math.hypot(x - at(JOINT.head).x, y - at(JOINT.head).y) - HEAD_RADIUS);
  }
  return Math.abs(Math.min(...distances) - ball.radius);
}
