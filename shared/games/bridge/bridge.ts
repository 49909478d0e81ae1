import { awardFor, LIFESAVER, TEAM_PLAYER } from "../../kit/awards.ts";
import { createReaches, watchReaches } from "../../kit/reach.ts";
import { NONE } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import type { Game } from "../../world/game.ts";
import type { World } from "../../world/world.ts";
import { aim } from "./aim.ts";
import { readFootings } from "./footing.ts";
import { moveLedges, watchBearers } from "./ledges.ts";
import { homeX, scatterFirst, sendWalkers } from "./parades.ts";
import { splash, welcome } from "./scoring.ts";
import { livesOf, STAGE_TICKS } from "./stages.ts";
import type { BridgeState } from "./state.ts";
import { isFalling } from "./walker.ts";
import { moveWalker } from "./walking.ts";

/** Units: the river's surface. */
export const RIVER_Y = 1000;

/** Walkers cross from their door to their home over the players' arms. `round.level` is the stage. */
export const bridge: Game<BridgeState, "bridge"> = {
  id: "bridge",
  scored: true,
  solidLimbs: false,
  effort: "restful",
  awards: [
    awardFor("crossings", "steadyBridge"),
    LIFESAVER,
    TEAM_PLAYER,
  ],
  aim,

  start(world: World): BridgeState {
    const { round } = world;
    if (round.elapsed === 0) round.lives = round.maxLives = livesOf(world);
    const state: BridgeState = {
      ledges: [],
      walkers: [],
      bearers: Array.from(
        { length: MAX_PLAYERS },
        () => ({ away: 0, losses: 0, relief: 0, hand: NONE }),
      ),
      reaches: createReaches(),
      sent: 0,
      home: 0,
      wait: 0,
    };
    moveLedges(world, state);
    scatterFirst(world, state);
    return state;
  },

  judge(world: World, state: BridgeState): void {
    const { round } = world;
    const { walkers } = state;
    watchReaches(world, state.reaches);
    watchBearers(world, state);
    moveLedges(world, state);
    const footings = readFootings(world, state);
    for (const walker of walkers) moveWalker(world, state, walker, footings);
    for (let i = walkers.length - 1; i >= 0; i--) {
      const walker = walkers[i];
      const isOnCliff = walker.slot === NONE && walker.part === state.ledges.length - 1;
      if (isOnCliff && walker.x >= homeX(state)) welcome(world, state, walker);
      else if (isFalling(walker) && walker.y >= RIVER_Y) splash(world, state, walker);
      else continue;
      walkers.splice(i, 1);
    }
    if (round.elapsed >= (round.level + 1) * STAGE_TICKS) {
      emit(world, "stage", { value: ++round.level });
    }
    sendWalkers(world, state);
  },
};
