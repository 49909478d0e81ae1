import type { Ball } from "../../physics/ball.ts";
import { ARENA_WIDTH } from "../../world/arena.ts";
import { PADDLE_RADIUS } from "./court.ts";

/** Seconds until an untouched ball meets the row at height `y`. Negative if it never will. */
export function secondsToRow(ball: Readonly<Ball>, y: number): number {
  if (ball.vy === 0) return -1;
  return (y - Math.sign(ball.vy) * (PADDLE_RADIUS + ball.radius) - ball.y) / ball.vy;
}

/** Where across the court an untouched ball is after some seconds, walls and all. */
export function xAfter(ball: Readonly<Ball>, seconds: number): number {
  const width = ARENA_WIDTH - 2 * ball.radius;
  const unfolded = Math.abs(ball.x - ball.radius + ball.vx * seconds) % (2 * width);
  return ball.radius + width - Math.abs(unfolded - width);
}
