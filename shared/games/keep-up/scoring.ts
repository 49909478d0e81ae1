import { countMiss, slotAt } from "../../kit/helping_hand.ts";
import { type Ball, NONE } from "../../physics/ball.ts";
import { emit, type TickEvent } from "../../physics/scene.ts";
import { ARENA_HEIGHT } from "../../world/arena.ts";
import { count, earn, playerAt, type World } from "../../world/world.ts";
import { kindOf } from "./kinds.ts";
import { retire, split } from "./serving.ts";
import type { Flight, KeepUpState } from "./state.ts";

export const MAX_MULTIPLIER = 5;

/** The touch that bursts a ball counts this many times. */
const BURST_FACTOR = 3;

/** A touch that sends a ball upwards at this share of its top speed is a lob, and counts double. */
const LOB_SPEED = 0.6;
const LOB_FACTOR = 2;

/** Units above the floor. Knocking a ball up from below this is a save. */
const SAVE_HEIGHT = 260;

/** Scores a touch of a ball that was flying free. */
export function scoreTouch(
  world: World,
  state: KeepUpState,
  ball: Ball,
  flight: Flight,
  { slot }: TickEvent,
): void {
  const { id, x, y } = ball;
  if (!playerAt(world, slot)) return;
  if (flight.slot !== NONE && flight.slot !== slot) {
    count(world, flight.slot, "passes");
    const grows = state.multiplier < MAX_MULTIPLIER;
    if (grows) state.multiplier++;
    emit(world, "pass", {
      id,
      slot,
      other: flight.slot,
      x,
      y,
      value: grows ? state.multiplier : 0,
    });
  }
  if (y > ARENA_HEIGHT - SAVE_HEIGHT && ball.vy < 0) {
    count(world, slot, "saves");
    emit(world, "save", { id, slot, x, y });
  }
  flight.slot = slot;

  const { points, lasts } = kindOf(ball);
  const last = ++flight.touches >= lasts;
  const splits = last && ball.kind === "splitter";
  const lob = -ball.vy > ball.maxSpeed * LOB_SPEED;
  const factor = last && !splits ? BURST_FACTOR : lob ? LOB_FACTOR : 1;
  const value = points * factor * state.multiplier;
  earn(world, slot, value);
  emit(world, splits ? "split" : last ? "burst" : "score", { id, slot, x, y, value });
  if (splits) split(world, state, ball, flight);
  else if (last) retire(world, state, ball, flight);
}

/** Charges the team for a ball on the floor. */
export function dropBall(world: World, state: KeepUpState, ball: Ball, flight: Flight): void {
  const { round } = world;
  if (round.maxLives > 0) {
    round.lives = Math.max(0, round.lives - 1);
    if (round.lives === 0) world.phase = "results";
  }
  state.multiplier = 1;
  countMiss(world, slotAt(world, ball.x));
  emit(world, "drop", { id: ball.id, x: ball.x, y: ARENA_HEIGHT, value: round.lives });
  retire(world, state, ball, flight);
}
