import type { Ball } from "../physics/ball.ts";
import { TICK_SECONDS } from "../physics/tick.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, type Lane } from "../world/arena.ts";
import { laneOf, type World } from "../world/world.ts";
import { REACTION_TICKS, type Sighting } from "./aim.ts";

/** Ticks. Nobody reads a ball's flight further ahead. */
const HORIZON = 200;

/** Shares of the arm span: how far above the shoulders a bot likes to meet a ball. */
const STRIKE_HEIGHT = 0.14;

/** Units above the floor. A ball lower than this is lost. */
const LOWEST = 130;

/** What a game does to a ball's flight, besides gravity and drag. */
export interface Air {
  /** Whether the sides of the arena bounce it. */
  readonly walls: boolean;
  /** The further share of its sideways speed that it loses in a second. */
  readonly sideDrag: number;
}

const OPEN_AIR: Air = { walls: false, sideDrag: 0 };

/** Where an untouched ball is first falling at or below height `y`, once a bot has time to react. */
export function forecast(
  ball: Readonly<Ball>,
  tick: number,
  y: number,
  air = OPEN_AIR,
): Sighting | undefined {
  const at = { x: ball.x, y: ball.y, vx: ball.vx, vy: ball.vy, tick };
  const kept = 1 - ball.drag * TICK_SECONDS;
  const keptSideways = kept * (1 - air.sideDrag * TICK_SECONDS);
  const pull = ball.gravity * TICK_SECONDS;
  while (++at.tick <= tick + HORIZON && at.y < ARENA_HEIGHT - LOWEST) {
    at.vx *= keptSideways;
    at.vy = at.vy * kept + pull;
    at.x += at.vx * TICK_SECONDS;
    at.y += (at.vy - pull / 2) * TICK_SECONDS;
    const outwards = at.vx < 0 ? at.x < ball.radius : at.x > ARENA_WIDTH - ball.radius;
    if (outwards && !air.walls) return undefined;
    if (outwards) at.vx *= -ball.bounciness;
    if (at.vy > 0 && at.y >= y && at.tick >= tick + REACTION_TICKS) return at;
  }
  return undefined;
}

/** The next ball that will come down in a player's lane, and where to meet it. */
export function nextFalling(
  world: World,
  slot: number,
  air = OPEN_AIR,
): { ball: Ball; at: Sighting; lane: Lane } | undefined {
  const lane = laneOf(world, slot);
  let next;
  for (const ball of world.balls) {
    if (ball.ghost) continue;
    const at = forecast(ball, world.tick, lane.shoulderY - STRIKE_HEIGHT * lane.span, air);
    if (!at || Math.abs(at.x - lane.centre) > lane.width / 2) continue;
    if (!next || at.tick < next.at.tick) next = { ball, at, lane };
  }
  return next;
}
