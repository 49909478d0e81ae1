import { awardFor } from "../../kit/awards.ts";
import { createReaches, watchReaches } from "../../kit/reach.ts";
import { emit } from "../../physics/scene.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import type { Game } from "../../world/game.ts";
import { playerAt } from "../../world/world.ts";
import { aim } from "./aim.ts";
import { tendLeak } from "./sealing.ts";
import { isOpen, type LeaksState, PATCH_TICKS } from "./state.ts";
import { FIRST_WHALE, LEVEL_TICKS, sendVisitors } from "./visitors.ts";
import { gauge, HEARTS, waterFor } from "./water.ts";

/** Ticks between the first visitors of two slots, so that a crowd's don't all strike at once. */
const STAGGER_TICKS = 2;

export const leaks: Game<LeaksState, "leaks"> = {
  id: "leaks",
  scored: true,
  solidLimbs: false,
  awards: [
    awardFor("seals", "masterPlumber"),
    awardFor("quickSeals", "quickFix"),
    awardFor("sharedSeals", "shipmate"),
  ],

  start({ round }): LeaksState {
    if (round.elapsed === 0 && round.difficulty !== "cant-lose") {
      round.lives = round.maxLives = HEARTS;
    }
    return {
      leaks: [],
      water: waterFor(round),
      reaches: createReaches(),
      dueAt: Array.from({ length: MAX_PLAYERS }, (_, slot) => round.elapsed + slot * STAGGER_TICKS),
      visits: Array.from({ length: MAX_PLAYERS }, () => 0),
      whaleAt: Math.max(FIRST_WHALE, round.elapsed + LEVEL_TICKS / 2),
    };
  },

  judge(world, state): void {
    const { round } = world;
    watchReaches(world, state.reaches);
    const level = Math.floor(round.elapsed / LEVEL_TICKS);
    if (level > round.level) emit(world, "level", { value: round.level = level });
    for (const leak of state.leaks) if (isOpen(leak, round.elapsed)) tendLeak(world, state, leak);
    const gone = state.leaks.findIndex(({ closedAt }) =>
      closedAt > 0 && round.elapsed >= closedAt + PATCH_TICKS
    );
    if (gone >= 0) state.leaks.splice(gone, 1);
    sendVisitors(world, state);
    gauge(world, state);
  },

  aim,

  hasTried: (world, _, slot) => (playerAt(world, slot)?.counts.seals ?? 0) > 0,
};
