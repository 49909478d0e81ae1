import { awardFor, BUSY_HANDS, POWERHOUSE, TEAM_PLAYER } from "../../kit/awards.ts";
import { type Ball, NONE } from "../../physics/ball.ts";
import type { Collider } from "../../physics/collider.ts";
import { emit, type TickEvent } from "../../physics/scene.ts";
import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import { turnedBack } from "../../physics/turn.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import type { Game } from "../../world/game.ts";
import { byId, count, earn, type World } from "../../world/world.ts";
import { aimInHoops } from "./aim.ts";
import { basketsNeeded, buildCourt, levelTicks, patrol } from "./court.ts";
import { levelsIn, readLevelsConfig } from "./level/config.ts";
import { CHANNELS } from "./level/level.ts";
import { runMagnets, runSwitches, setOff } from "./pickups.ts";
import { clearBalls, queueServes, removeBall, serveBalls, touchBall } from "./serving.ts";
import { followSwing, funnel } from "./shooting.ts";
import type { HoopsState } from "./state.ts";

/** A basket's points. They double for a ball that two players or more have touched. */
const BASKET_POINTS = 50;

/** Points for finishing a level, and for each whole second that was left. */
const LEVEL_POINTS = 100;
const SECOND_POINTS = 10;

/** Levels that may run out of time before the round is lost. */
const LIVES = 3;

/** Ticks between levels: long enough to cheer. */
const REST_TICKS = 70;

const SHARPSHOOTER = awardFor("baskets", "sharpshooter");

/**
 * The team bats balls past obstacles, through coins and into hoops, against each level's clock.
 *
 * Its events: `basket`, `team-basket`, `coin`, `brick` and `cleared`, each with its points as
 * `value`; `serve` and `pop`; `magnet`, `switch-on` and `switch-off`; `time-up`; and `level`.
 */
export const hoops: Game<HoopsState, "hoops"> = {
  id: "hoops",
  scored: true,
  solidLimbs: true,
  awards: [SHARPSHOOTER, TEAM_PLAYER, BUSY_HANDS, POWERHOUSE],
  aim: aimInHoops,
  resumeLevel: ({ round, config }) => round.level % levelsIn(config).length,
  readConfig: readLevelsConfig,

  start(world: World): HoopsState {
    const { round } = world;
    if (round.elapsed === 0) {
      round.lives = round.maxLives = round.difficulty === "cant-lose" ? 0 : LIVES;
    }
    return startLevel(world, new Array(MAX_PLAYERS).fill(0));
  },

  steer(world: World, state: HoopsState): void {
    if (state.rest > 0) return;
    patrol(world, ++state.age);
    funnel(world);
  },

  judge(world: World, state: HoopsState): void {
    if (state.rest > 0) {
      if (--state.rest === 0) Object.assign(state, startLevel(world, state.serves));
      return;
    }
    if (state.age === 1) emit(world, "level", { value: world.round.level });
    for (let i = 0, end = world.events.length; i < end; i++) {
      answer(world, state, world.events[i]);
    }
    runMagnets(world, state);
    runSwitches(world, state);
    clearBalls(world, state);
    serveBalls(world, state);
    if (world.round.won >= basketsNeeded(world, world.players.length)) clear(world, state);
    else if (state.age >= levelTicks(world.round)) runOutOfTime(world, state);
  },
};

function startLevel(world: World, serves: number[]): HoopsState {
  const state: HoopsState = {
    age: 0,
    rest: 0,
    switchedOn: new Array(CHANNELS).fill(0),
    taken: [],
    magnets: [],
    waits: new Array(MAX_PLAYERS).fill(0),
    serves,
    progress: [],
  };
  buildCourt(world);
  queueServes(world, state);
  return state;
}

function answer(world: World, state: HoopsState, event: TickEvent): void {
  const { kind } = event;
  const ball = byId(world.balls, event.id);
  if (!ball) return;
  if (kind === "contact") {
    touchBall(state, ball);
    return followSwing(world, ball, event);
  }
  const piece = kind === "collision" ? undefined : byId(world.colliders, event.other);
  // Only what a player has touched earns anything.
  if (!piece || ball.lastSlot === NONE) return;
  if (kind === "enter" || kind === "bounce") setOff(world, state, piece, ball);
  else if (kind === "exit" && droppedThrough(ball, piece)) score(world, state, ball, piece);
}

/** A ball may go up through a hoop too, and then scores on its way down. */
function droppedThrough({ x, y, vx, vy }: Ball, goal: Collider): boolean {
  if (goal.kind !== "hoop") return false;
  const place = turnedBack(x - goal.x, y - goal.y, goal);
  const way = turnedBack(vx - goal.vx, vy - goal.vy, goal);
  return place.y > 0 && way.y > 0 && Math.abs(place.x) < goal.halfX;
}

function score(world: World, state: HoopsState, ball: Ball, goal: Collider): void {
  const slot = ball.lastSlot;
  const passers = world.players.filter((player) =>
    player.slot !== slot && ball.touchedAt[player.slot] >= ball.placedAt
  );
  for (const passer of passers) count(world, passer.slot, "passes");
  count(world, slot, "baskets");
  const value = BASKET_POINTS * (passers.length > 0 ? 2 : 1);
  world.round.won++;
  earn(world, slot, value);
  const { id, x, y } = ball;
  emit(world, passers.length > 0 ? "team-basket" : "basket", {
    id,
    other: goal.id,
    slot,
    x,
    y,
    value,
  });
  removeBall(world, state, id);
}

function clear(world: World, state: HoopsState): void {
  const seconds = Math.floor((levelTicks(world.round) - state.age) / TICKS_PER_SECOND);
  const value = LEVEL_POINTS + SECOND_POINTS * seconds;
  world.round.score += value;
  emit(world, "cleared", { value });
  endLevel(world, state);
}

/** The team moves on all the same, so that no level can hold up a party. */
function runOutOfTime(world: World, state: HoopsState): void {
  const { round } = world;
  if (round.maxLives > 0 && --round.lives <= 0) world.phase = "results";
  emit(world, "time-up", { value: round.lives });
  endLevel(world, state);
}

/** Counts the level at once, so that a restart in the pause can't have it played twice. */
function endLevel(world: World, state: HoopsState): void {
  for (const { x, y } of world.balls) emit(world, "pop", { x, y });
  world.balls.length = state.progress.length = 0;
  for (const collider of world.colliders) collider.vx = collider.vy = 0;
  state.rest = REST_TICKS;
  world.round.level++;
  world.round.won = 0;
}
