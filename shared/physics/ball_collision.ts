import { type Ball, limitSpeed } from "./ball.ts";
import { fly } from "./flight.ts";
import { Gap } from "./gap.ts";
import { emit, type Scene } from "./scene.ts";
import { TICK_SECONDS } from "./tick.ts";

/** Units. Balls this close after flying to their meeting have met; else a limb came between. */
const MET = 1;

/** Units a tick by which each of two overlapping balls gives way. */
const GIVE = 1;

const gap = new Gap();

/**
 * Bounces balls `i` and `j` off each other if they meet in what is left of the tick.
 * `times` holds how far into the tick each ball has flown, and is kept up.
 */
export function collideBalls(i: number, j: number, times: Float64Array, scene: Scene): void {
  const a = scene.balls[i];
  const b = scene.balls[j];
  const from = Math.max(times[i], times[j]);
  const lagA = (from - times[i]) * TICK_SECONDS;
  const lagB = (from - times[j]) * TICK_SECONDS;
  const x = a.x + a.vx * lagA - b.x - b.vx * lagB;
  const y = a.y + a.vy * lagA - b.y - b.vy * lagB;
  const dx = (a.vx - b.vx) * TICK_SECONDS;
  const dy = (a.vy - b.vy) * TICK_SECONDS;
  const reach = a.radius + b.radius;
  const outside = x * x + y * y - reach * reach;
  let time = from;
  if (outside > 0) {
    const approach = -(x * dx + y * dy);
    const discriminant = approach * approach - (dx * dx + dy * dy) * outside;
    if (approach <= 0 || discriminant < 0) return;
    time += outside / (approach + Math.sqrt(discriminant));
    if (time >= 1) return;
  }
  if (time > times[i]) fly(a, times[i], time, scene);
  if (time > times[j]) fly(b, times[j], time, scene);
  times[i] = times[j] = time;
  exchange(a, b, time, scene);
}

function exchange(a: Ball, b: Ball, time: number, scene: Scene): void {
  const { distance, nx, ny } = gap.toOrigin(a.x - b.x, a.y - b.y);
  const apart = distance - a.radius - b.radius;
  if (apart > MET) return;
  if (apart < -MET) {
    a.x += nx * GIVE;
    a.y += ny * GIVE;
    b.x -= nx * GIVE;
    b.y -= ny * GIVE;
  }
  const closing = (b.vx - a.vx) * nx + (b.vy - a.vy) * ny;
  if (closing <= 0) return;
  const impulse = closing * (1 + Math.min(a.bounciness, b.bounciness)) / (a.mass + b.mass);
  a.vx += nx * impulse * b.mass;
  a.vy += ny * impulse * b.mass;
  b.vx -= nx * impulse * a.mass;
  b.vy -= ny * impulse * a.mass;
  limitSpeed(a, a.maxSpeed);
  limitSpeed(b, b.maxSpeed);
  const x = a.x - nx * a.radius;
  const y = a.y - ny * a.radius;
  emit(scene, "collision", { id: a.id, other: b.id, x, y, nx, ny, time, value: closing });
}
