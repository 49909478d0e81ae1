/** Events name the walker as `other`. */
import { countMiss, slotAt } from "../../kit/helping_hand.ts";
import { NONE } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import { count, earn, type World } from "../../world/world.ts";
import type { BridgeState, Walker } from "./state.ts";

export const POINTS = { crossing: 10, smooth: 30, catch: 20, home: 10, runnerHome: 40 };

/** Ticks for which a walker may be held up in a smooth crossing: alone, which takes a ferry, and not. */
const SMOOTH_TICKS = { alone: 60, team: 30 };

/** Every so many who get home give a heart back. */
const HOME_FOR_HEART = 5;

/** In a team, so many losses in one lane close its gap for some ticks: one child can't block them all. */
const RELIEF = { losses: 2, ticks: 900 };

export function report(world: World, kind: string, walker: Walker, slot: number, value = 0): void {
  emit(world, kind, { other: walker.id, slot, x: walker.x, y: walker.y, value });
}

/** For a walker that has just stepped off a player or a ledge, or landed. A crossing pays once. */
export function noteStep(world: World, walker: Walker, from: number): void {
  if (from === NONE) return report(world, "step", walker, walker.slot);
  if (!walker.borne || walker.carriers >> from & 1) return;
  walker.carriers |= 1 << from;
  const isSmooth = walker.delay <= SMOOTH_TICKS[world.players.length > 1 ? "team" : "alone"];
  const points = isSmooth ? POINTS.smooth : POINTS.crossing;
  walker.delay = 0;
  earn(world, from, points);
  count(world, from, "crossings");
  if (walker.slot !== NONE) count(world, from, "passes");
  report(world, "crossing", walker, from, points);
}

export function noteCatch(world: World, walker: Walker): void {
  if (walker.caught) return;
  walker.caught = true;
  earn(world, walker.slot, POINTS.catch);
  count(world, walker.slot, "saves");
  report(world, "catch", walker, walker.slot, POINTS.catch);
}

/** Everybody who brought it on is paid. */
export function welcome(world: World, state: BridgeState, walker: Walker): void {
  const { round } = world;
  const before = round.score;
  for (const { slot } of world.players) {
    if (walker.carriers >> slot & 1) earn(world, slot, POINTS[walker.runs ? "runnerHome" : "home"]);
  }
  report(world, "home", walker, NONE, round.score - before);
  if (++state.home % HOME_FOR_HEART !== 0 || round.lives >= round.maxLives) return;
  round.lives++;
  report(world, "heart", walker, NONE);
}

/** The event's value is 1 if it cost a heart. */
export function splash(world: World, state: BridgeState, walker: Walker): void {
  const { round } = world;
  const costs = !walker.excused && round.lives > 0;
  if (!walker.excused) noteLoss(world, state, slotAt(world, walker.x));
  if (costs && --round.lives === 0) world.phase = "results";
  report(world, "splash", walker, NONE, Number(costs));
}

function noteLoss(world: World, { bearers }: BridgeState, slot: number): void {
  countMiss(world, slot);
  if (world.players.length < 2 || ++bearers[slot].losses < RELIEF.losses) return;
  bearers[slot].losses = 0;
  bearers[slot].relief = RELIEF.ticks;
}
