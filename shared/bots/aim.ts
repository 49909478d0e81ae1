import { JOINT, SEGMENTS } from "../body/skeleton.ts";
import { type Ball, length } from "../physics/ball.ts";
import type { Aim } from "../world/aim.ts";

/** Ticks, 200 ms: how long a bot takes to act on what it has seen. Aim at nothing due sooner. */
export const REACTION_TICKS = 12;

/** Where a ball will be, and its velocity, at a tick. */
export interface Sighting {
  x: number;
  y: number;
  vx: number;
  vy: number;
  tick: number;
}

const HAND_RADIUS = SEGMENTS[JOINT.l_hand_tip - 1].radius;

/** The swing that meets a ball at `at` and sends it off at about (`vx`, `vy`) units a second. */
export function strike(ball: Readonly<Ball>, at: Sighting, vx: number, vy: number): Aim {
  const change = length(vx - at.vx, vy - at.vy);
  const facingX = change > 0 ? (vx - at.vx) / change : 0;
  const facingY = change > 0 ? (vy - at.vy) / change : -1;
  const gap = ball.radius + HAND_RADIUS;
  return {
    x: at.x - facingX * gap,
    y: at.y - facingY * gap,
    facingX,
    facingY,
    speed: Math.max(0, change / (1 + ball.bounciness) + at.vx * facingX + at.vy * facingY),
    tick: at.tick,
  };
}
