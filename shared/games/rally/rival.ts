import { ARENA_WIDTH } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import { byId, type World } from "../../world/world.ts";
import { drive, RIVAL_ID, RIVAL_ROWS } from "./court.ts";
import { secondsToRow, xAfter } from "./crossing.ts";
import { settingOf } from "./levels.ts";
import type { RallyState } from "./state.ts";

/** Ticks that the computer takes to notice a hit, as a person would. */
const REACTION_TICKS = 12;

/** Where each row's paddle waits, as a share of the width. */
const HOMES = [0.58, 0.3];

/** The share of its speed at which a paddle goes home. */
const STROLL = 0.35;

/**
 * Moves the computer's paddles, each towards the next ball for its row. It can be beaten: it is
 * slow, and it misjudges each shot a little, and a fast one by more.
 */
export function moveRival(world: World, { volleys }: RallyState): void {
  const { rivalSpeed, rivalSlip, serveSpeed } = settingOf(world);
  for (let row = 0; row < RIVAL_ROWS.length; row++) {
    let soonest = Infinity;
    let goal = HOMES[row] * ARENA_WIDTH;
    for (let i = 0; i < volleys.length; i++) {
      const ball = world.balls[i];
      const { serves, hits, hitAt } = volleys[i];
      const seconds = secondsToRow(ball, RIVAL_ROWS[row]);
      if (ball.vy >= 0 || seconds < 0 || seconds >= soonest) continue;
      if (world.tick - hitAt < REACTION_TICKS) continue;
      const slip = chance(world.seed + serves, ball.id, hits * 2 + row) * 2 - 1;
      soonest = seconds;
      goal = xAfter(ball, seconds) + slip * rivalSlip * ball.maxSpeed / serveSpeed;
    }
    const speed = soonest < Infinity ? rivalSpeed : rivalSpeed * STROLL;
    drive(byId(world.colliders, RIVAL_ID + row)!, goal, speed);
  }
}
