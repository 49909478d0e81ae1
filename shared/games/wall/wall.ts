import { awardFor } from "../../kit/awards.ts";
import { createReaches, watchReaches } from "../../kit/reach.ts";
import type { Game } from "../../world/game.ts";
import { playerAt, type World } from "../../world/world.ts";
import { aim } from "./aim.ts";
import { approach, sendWall } from "./approach.ts";
import { arrive } from "./arrival.ts";
import { PASSING_TICKS, SETTINGS, type Wall, type WallState } from "./state.ts";

export const wall: Game<WallState, "wall"> = {
  id: "wall",
  scored: true,
  solidLimbs: false,
  effort: "restful",
  awards: [
    awardFor("perfectFits", "perfectFit"),
    awardFor("walls", "shapeShifter"),
    awardFor("joinedShapes", "handInHand"),
  ],

  start({ round }): WallState {
    if (round.elapsed === 0) round.lives = round.maxLives = SETTINGS[round.difficulty].hearts;
    return { wall: null, streak: 0, reaches: createReaches() };
  },

  judge(world, state): void {
    const { round } = world;
    watchReaches(world, state.reaches);
    if (state.wall && round.elapsed > state.wall.arrivesAt) {
      if (round.elapsed < state.wall.arrivesAt + PASSING_TICKS) return;
      round.level++;
      state.wall = null;
    }
    // When the lanes change, the wall starts again with new holes.
    if (!state.wall || !isCutFor(state.wall, world)) {
      state.wall = world.players.length > 0 ? sendWall(world, state) : null;
    }
    if (!state.wall) return;
    approach(world, state, state.wall);
    if (round.elapsed === state.wall.arrivesAt) arrive(world, state, state.wall);
  },

  aim,

  /** The points for a near miss don't show that the game is understood. */
  hasTried: (world, _, slot) => (playerAt(world, slot)?.counts.walls ?? 0) > 0,
};

function isCutFor({ holes }: Wall, { players }: World): boolean {
  return holes.length === players.length &&
    holes.every(({ slot }, lane) => slot === players[lane].slot);
}
