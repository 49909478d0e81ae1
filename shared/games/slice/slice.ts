import { awardFor } from "../../kit/awards.ts";
import { countMiss } from "../../kit/helping_hand.ts";
import { createReaches, watchReaches } from "../../kit/reach.ts";
import { emit } from "../../physics/scene.ts";
import { ARENA_HEIGHT, MAX_PLAYERS } from "../../world/arena.ts";
import type { Game } from "../../world/game.ts";
import type { World } from "../../world/world.ts";
import { aim } from "./aim.ts";
import { cutFruit } from "./cutting.ts";
import type { Fruit } from "./fruit.ts";
import { pour } from "./jug.ts";
import { livesOf, STAGE_TICKS } from "./stages.ts";
import type { SliceState } from "./state.ts";
import { throwVolley } from "./throwing.ts";

/** Ticks for which the halves of a fruit are kept, to be drawn. They are out of sight by then. */
export const HALVES_TICKS = 70;

/** The fruits' worth of juice that a dropped one spills. */
const SPILL = 0.5;

/** Cut the fruit and leave the bombs. `round.level` is the stage, from 0. */
export const slice: Game<SliceState, "slice"> = {
  id: "slice",
  scored: true,
  solidLimbs: false,
  effort: "tiring",
  awards: [
    awardFor("fruit", "fruitChef"),
    awardFor("combos", "comboArtist"),
    awardFor("giants", "melonSplitter"),
  ],
  aim,

  start(world: World): SliceState {
    const { round } = world;
    if (round.elapsed === 0) round.lives = round.maxLives = livesOf(world);
    const swings = Array.from(
      { length: MAX_PLAYERS },
      () => ({ cuts: 0, cutAt: 0, x: 0, y: 0, fastAt: 0 }),
    );
    const reaches = createReaches();
    return { fruits: [], swings, reaches, volleys: 0, wait: 10, juice: 0, frenzy: 0 };
  },

  judge(world: World, state: SliceState): void {
    const { round } = world;
    const now = round.elapsed + 1;
    watchReaches(world, state.reaches);
    for (const { slot } of world.players) cutFruit(world, state, slot, now);
    for (let i = state.fruits.length - 1; i >= 0; i--) {
      const fruit = state.fruits[i];
      if (now < (fruit.parted ? fruit.cutAt + HALVES_TICKS : fruit.peak + fruit.rise)) continue;
      state.fruits.splice(i, 1);
      if (!fruit.parted && fruit.kind !== "bomb") drop(world, state, fruit);
    }
    if (round.elapsed >= (round.level + 1) * STAGE_TICKS) {
      emit(world, "stage", { value: ++round.level });
    }
    if (--state.wait <= 0) throwVolley(world, state);
  },
};

function drop(
  world: World,
  state: SliceState,
  { id, slot, partner, cutBy, x, drift }: Fruit,
): void {
  for (const each of [slot, partner]) if (each !== cutBy) countMiss(world, each);
  pour(world, state, -SPILL);
  emit(world, "splat", { other: id, x: x + drift, y: ARENA_HEIGHT });
}
