import { BUSY_HANDS, LIFESAVER, TEAM_PLAYER } from "../../kit/awards.ts";
import { addSideWalls, keepWithinWalls } from "../../kit/side_walls.ts";
import { ARENA_HEIGHT } from "../../world/arena.ts";
import type { Game } from "../../world/game.ts";
import { byId, type World } from "../../world/world.ts";
import { aim } from "./aim.ts";
import { fitPaddles, isPaddle } from "./court.ts";
import { movePaddles } from "./holding.ts";
import { lastHolderOf, noteHolders } from "./last_holders.ts";
import { LIVES } from "./levels.ts";
import { moveRival } from "./rival.ts";
import { scoreHit, scoreOut } from "./scoring.ts";
import type { RallyState } from "./state.ts";
import { addBalls, countDownServe, hitBall, paceBall, recall } from "./volleys.ts";

/** Ticks by which the first serve waits longer, while everybody finds their paddle. */
const GRACE_TICKS = 50;

/** Paddle ball against the computer. `round.level` counts the matches that the team has won. */
export const rally: Game<RallyState, "rally"> = {
  id: "rally",
  scored: true,
  solidLimbs: false,
  effort: "restful",
  tricky: true,
  awards: [LIFESAVER, TEAM_PLAYER, BUSY_HANDS],
  aim,

  start(world: World): RallyState {
    // As if the last serve had gone up, so that the first comes to the team.
    const state: RallyState = { served: -1, volleys: [], lastHolders: [] };
    const { round } = world;
    if (round.elapsed === 0) round.lives = round.maxLives = LIVES[round.difficulty];
    addSideWalls(world);
    fitPaddles(world);
    addBalls(world, state);
    for (const volley of state.volleys) volley.wait += GRACE_TICKS;
    return state;
  },

  steer(world: World, state: RallyState): void {
    fitPaddles(world);
    movePaddles(world);
    noteHolders(world, state);
    moveRival(world, state);
    for (let i = 0; i < state.volleys.length; i++) {
      if (state.volleys[i].wait > 0) countDownServe(world, state, world.balls[i], state.volleys[i]);
      else paceBall(world, world.balls[i]);
    }
  },

  judge(world: World, state: RallyState): void {
    judgeHits(world, state);
    keepWithinWalls(world);
    for (let i = world.balls.length - 1; i >= 0 && world.phase !== "results"; i--) {
      const ball = world.balls[i];
      if (ball.y > -ball.radius && ball.y < ARENA_HEIGHT + ball.radius) continue;
      scoreOut(world, ball, state.volleys[i]);
      recall(world, state, ball, state.volleys[i]);
    }
    addBalls(world, state);
  },
};

function judgeHits(world: World, state: RallyState): void {
  for (let i = 0, count = world.events.length; i < count; i++) {
    const touch = world.events[i];
    if (touch.kind !== "contact" && touch.kind !== "bounce") continue;
    const paddle = byId(world.colliders, touch.other)!;
    if (!isPaddle(paddle)) continue;
    const ball = byId(world.balls, touch.id)!;
    const volley = byId(state.volleys, touch.id)!;
    if (!hitBall(world, ball, volley, paddle, touch)) continue;
    scoreHit(world, ball, volley, paddle, lastHolderOf(state, paddle));
  }
}
