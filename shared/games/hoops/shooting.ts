import { isHelped } from "../../kit/helping_hand.ts";
import { limbSwing } from "../../kit/limb_swing.ts";
import { type Ball, length } from "../../physics/ball.ts";
import type { TickEvent } from "../../physics/scene.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import type { World } from "../../world/world.ts";
import { settingOf } from "./court.ts";

/** Units a second. A slower limb is a ramp, and tracking noise stays below this. */
export const LEAST_SWING = 330;

/** A shot leaves at this many units a second, plus this share of the swing. */
export const SHOT_BASE = 260;
export const SHOT_SHARE = 0.9;

/** Units above a hoop, and beyond its rims, within which it draws a ball in. */
const FUNNEL_HEIGHT = 280;
const FUNNEL_MARGIN = 130;

/** Per second: how hard a funnel pulls towards its middle, and brakes a ball that would overfly. */
const FUNNEL_PULL = 3;

/**
 * Sends a ball that a limb swung at along that swing. A bounce would follow the limb's slope, which
 * a mouse or a key can't turn, and a camera can hardly see.
 */
export function followSwing(world: World, ball: Ball, contact: TickEvent): void {
  const { x, y } = limbSwing(world, contact);
  const speed = length(x, y);
  if (speed < LEAST_SWING || x * contact.nx + y * contact.ny <= 0) return;
  const scale = Math.min(SHOT_BASE + SHOT_SHARE * speed, ball.maxSpeed) / speed;
  ball.vx = x * scale;
  ball.vy = y * scale;
}

/** Bends the fall of a near miss towards one hoop, as the difficulty or a helping hand allows. */
export function funnel(world: World): void {
  const usual = settingOf(world.round).funnel;
  for (const ball of world.balls) {
    if (ball.kind === "bubble" || ball.vy < 0) continue;
    for (let c = 0; c < world.colliders.length; c++) {
      const goal = world.colliders[c];
      if (goal.kind !== "hoop" || goal.cos <= 0) continue;
      const height = goal.y - ball.y;
      const dx = goal.x - ball.x;
      if (height < 0 || height > FUNNEL_HEIGHT) continue;
      if (Math.abs(dx) > goal.halfX + FUNNEL_MARGIN) continue;
      const strength = (isHelped(world, ball.lastSlot) ? 1 : usual) * FUNNEL_PULL;
      ball.vx += (goal.vx + dx * FUNNEL_PULL - ball.vx) * strength * TICK_SECONDS;
      break;
    }
  }
}
