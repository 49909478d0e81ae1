import { limitSpeed } from "./ball.ts";
import { collideBalls } from "./ball_collision.ts";
import { SQUEEZE_TICKS } from "./bounce.ts";
import { colliderBounds } from "./collider_bounds.ts";
import { fly } from "./flight.ts";
import { Neighbours } from "./neighbours.ts";
import type { Scene } from "./scene.ts";
import { TICK_SECONDS } from "./tick.ts";
import { exitTriggers } from "./triggers.ts";

// Scratch space, shared by every scene. Nothing in it outlives a call.
const neighbours = new Neighbours();
let times = new Float64Array(0);

/** Moves a scene on by one tick, and adds what happened to its events. */
export function simulate(scene: Scene): void {
  const { balls, colliders } = scene;
  if (times.length < balls.length) times = new Float64Array(balls.length * 2);
  for (let i = 0; i < balls.length; i++) {
    const ball = balls[i];
    const kept = 1 - ball.drag * TICK_SECONDS;
    ball.vx *= kept;
    ball.vy *= kept;
    limitSpeed(ball, ball.maxSpeed);
    if (ball.bounceAge < SQUEEZE_TICKS) ball.bounceAge++;
    times[i] = 0;
  }

  colliderBounds.measure(colliders);
  const used = neighbours.find(balls);
  const { pairs } = neighbours;
  for (let p = 0; p < used; p += 2) collideBalls(pairs[p], pairs[p + 1], times, scene);
  for (let i = 0; i < balls.length; i++) fly(balls[i], times[i], 1, scene);

  for (let c = 0; c < colliders.length; c++) {
    const collider = colliders[c];
    collider.x += collider.vx * TICK_SECONDS;
    collider.y += collider.vy * TICK_SECONDS;
  }
  exitTriggers(scene);
}
