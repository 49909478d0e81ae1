import { BUSY_HANDS, LIFESAVER, POWERHOUSE, TEAM_PLAYER } from "../../kit/awards.ts";
import { addSideWalls, keepWithinWalls } from "../../kit/side_walls.ts";
import { emit } from "../../physics/scene.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import { ARENA_HEIGHT } from "../../world/arena.ts";
import type { Game } from "../../world/game.ts";
import { byId, type World } from "../../world/world.ts";
import { aim } from "./aim.ts";
import { SIDE_DRAG } from "./kinds.ts";
import { dropIfStuck, noteContact, shedIfHeld } from "./resting.ts";
import { dropBall, scoreTouch } from "./scoring.ts";
import { addBalls, countDownServe, weigh } from "./serving.ts";
import type { KeepUpState } from "./state.ts";
import { fitLives, WAVE_TICKS } from "./waves.ts";

/** Classic with a goal: no ball may touch the floor. `round.level` is the wave, from 0. */
export const keepUp: Game<KeepUpState, "keep-up"> = {
  id: "keep-up",
  scored: true,
  solidLimbs: true,
  effort: "tiring",
  bestStanding: true,
  awards: [LIFESAVER, TEAM_PLAYER, BUSY_HANDS, POWERHOUSE],
  aim,

  start(world: World): KeepUpState {
    const state: KeepUpState = { multiplier: 1, flights: [] };
    fitLives(world);
    addSideWalls(world);
    addBalls(world, state);
    return state;
  },

  steer(world: World, { flights }: KeepUpState): void {
    for (let i = 0; i < flights.length; i++) {
      const ball = world.balls[i];
      ball.vx *= 1 - SIDE_DRAG * TICK_SECONDS;
      if (flights[i].wait > 0) countDownServe(world, ball, flights[i]);
      else {
        weigh(world, ball);
        shedIfHeld(world, ball, flights[i]);
        dropIfStuck(ball, flights[i]);
      }
    }
  },

  judge(world: World, state: KeepUpState): void {
    fitLives(world);
    judgeTouches(world, state);
    keepWithinWalls(world);
    for (let i = world.balls.length - 1; i >= 0; i--) {
      const ball = world.balls[i];
      if (ball.y + ball.radius >= ARENA_HEIGHT) dropBall(world, state, ball, state.flights[i]);
    }
    if (world.phase === "results") return;
    if (world.round.elapsed >= (world.round.level + 1) * WAVE_TICKS) startWave(world);
    addBalls(world, state);
  },
};

function judgeTouches(world: World, state: KeepUpState): void {
  for (let i = 0, count = world.events.length; i < count; i++) {
    const event = world.events[i];
    if (event.kind !== "contact") continue;
    const ball = byId(world.balls, event.id);
    // An earlier touch in this tick may have burst it.
    if (!ball || ball.placedAt === world.tick) continue;
    const flight = byId(state.flights, ball.id)!;
    if (noteContact(ball, flight)) scoreTouch(world, state, ball, flight, event);
  }
}

/** Living through a wave earns a life back. */
function startWave(world: World): void {
  const { round } = world;
  round.lives = Math.min(round.lives + 1, round.maxLives);
  emit(world, "wave", { value: ++round.level });
}
