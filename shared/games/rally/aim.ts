import { REACTION_TICKS } from "../../bots/aim.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import type { Aim } from "../../world/aim.ts";
import { ARENA_WIDTH } from "../../world/arena.ts";
import { byId, laneOf, playerAt, type World } from "../../world/world.ts";
import { halfWidthOf, paddleOf, RIVAL_ID } from "./court.ts";
import { secondsToRow, xAfter } from "./crossing.ts";
import type { RallyState } from "./state.ts";

/** The share of the way to its paddle's tip at which a bot meets a ball, to angle it. */
const ANGLE = 0.4;

/** The share of its span by which a bot's hand waits to one side, and is held above the shoulder. */
const WAITING_HAND = 0.2;
const HAND_HEIGHT = -0.05;

/** Meets the next ball in the bot's lane, and angles it away from the computer's last paddle. */
export function aim(world: World, _state: RallyState, slot: number): Aim | undefined {
  const paddle = paddleOf(world, slot);
  if (!paddle) return undefined;
  const presses = playerAt(world, slot)?.input === "pointer";
  if (presses && paddle.holder !== slot) return { x: paddle.x, y: paddle.y };
  const { centre, width, span, shoulderY } = laneOf(world, slot);
  const keeper = byId(world.colliders, RIVAL_ID)!;
  let soonest = Infinity;
  let x = centre + (centre > ARENA_WIDTH / 2 ? 1 : -1) * Math.min(WAITING_HAND * span, width / 8);
  for (const ball of world.balls) {
    const seconds = secondsToRow(ball, paddle.y);
    if (ball.vy <= 0 || seconds < REACTION_TICKS * TICK_SECONDS / 2 || seconds >= soonest) continue;
    const crossing = xAfter(ball, seconds);
    if (Math.abs(crossing - centre) > width / 2 + halfWidthOf(paddle)) continue;
    soonest = seconds;
    x = crossing + (keeper.x > crossing ? 1 : -1) * ANGLE * halfWidthOf(paddle);
  }
  return { x, y: presses ? paddle.y : shoulderY + HAND_HEIGHT * span };
}
