/** The water in the tank. The hearts show the air that is left above it. */
import { emit } from "../../physics/scene.ts";
import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import type { Round, World } from "../../world/world.ts";
import { type LeaksState, SETTINGS } from "./state.ts";

export const HEARTS = 5;

/** Each sealed crack pumps out what an open one lets in over this many seconds. */
const PUMP_SECONDS = 0.8;

/** With a team that can't lose, the water stops under their chins. */
const SAFE_WATER = 0.4;

/** The share of the tank that one open crack fills in a second. */
function flowOf({ round, players }: World): number {
  return 1 / SETTINGS[round.difficulty].fillSeconds / Math.max(1, players.length);
}

/** A tick's water from one open crack, at a share of its full flow. */
export function letIn(world: World, state: LeaksState, pace: number): void {
  const most = world.round.maxLives > 0 ? 1 : SAFE_WATER;
  state.water = Math.min(most, state.water + flowOf(world) * pace / TICKS_PER_SECOND);
}

export function drain(world: World, state: LeaksState): void {
  state.water = Math.max(0, state.water - flowOf(world) * PUMP_SECONDS);
}

/** After a restart only the hearts are known. This is the least water that they allow, nearly. */
export function waterFor({ lives, maxLives }: Round): number {
  return lives < maxLives ? 1 - (lives - 0.1) / maxLives : 0;
}

/** Sets the hearts by the water, and ends the round when the tank is full. */
export function gauge(world: World, { water }: LeaksState): void {
  const { round } = world;
  const lives = Math.ceil((1 - water) * round.maxLives);
  if (lives < round.lives) emit(world, "flood", { value: lives });
  round.lives = lives;
  if (water >= 1) world.phase = "results";
}
