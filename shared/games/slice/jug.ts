import { clamp } from "../../physics/clamp.ts";
import { emit } from "../../physics/scene.ts";
import type { World } from "../../world/world.ts";
import type { SliceState } from "./state.ts";

/** The fruit that fills the jug, for each player. */
const FRUIT_EACH = 16;

const FRENZY_VOLLEYS = 5;

/** Adds some fruits' worth to the team's jug, or spills it. A full one starts a frenzy. */
export function pour(world: World, state: SliceState, fruits: number): void {
  const { round, players, phase } = world;
  if (state.frenzy > 0 || phase === "results") return;
  state.juice = clamp(state.juice + fruits / FRUIT_EACH / Math.max(1, players.length), 0, 1);
  if (state.juice < 1) return;
  state.frenzy = FRENZY_VOLLEYS;
  state.wait = 0;
  round.lives = Math.min(round.lives + 1, round.maxLives);
  emit(world, "frenzy");
}

/** The jug is drunk as a frenzy's volleys are thrown. */
export function drink(state: SliceState): void {
  state.juice = --state.frenzy / FRENZY_VOLLEYS;
}
