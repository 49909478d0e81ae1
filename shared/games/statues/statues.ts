import { awardFor } from "../../kit/awards.ts";
import { createReaches, watchReaches } from "../../kit/reach.ts";
import { emit } from "../../physics/scene.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import type { Game } from "../../world/game.ts";
import { laneOf, playerAt, type World } from "../../world/world.ts";
import { aim } from "./aim.ts";
import { slideBack } from "./dancing.ts";
import { payStatues } from "./freezing.ts";
import { lengthOf, phaseAfter, TURN_TICKS } from "./giant.ts";
import { measurePlayers } from "./measuring.ts";
import { createDancer, SAMPLE_TICKS } from "./movement.ts";
import type { StatuesState } from "./state.ts";

/** Ticks between the heartbeats that take the music's place. */
const HEARTBEAT_TICKS = 30;

/** Dance while the giant sleeps, and freeze while he looks. `round.level` counts the treasures. */
export const statues: Game<StatuesState, "statues"> = {
  id: "statues",
  scored: true,
  solidLimbs: false,
  effort: "tiring",
  awards: [
    awardFor("freezes", "solidMarble"),
    awardFor("poses", "workOfArt"),
    awardFor("danceSteps", "discoStar"),
  ],
  successes: "freezes",
  aim,

  /** A practice is not over until there has been a freeze. */
  hasTried: (world, { turn }, slot) => turn > 0 && (playerAt(world, slot)?.points ?? 0) > 0,

  start(world: World): StatuesState {
    const turn = Math.floor(world.round.elapsed / TURN_TICKS);
    const dancers = Array.from({ length: MAX_PLAYERS }, createDancer);
    for (const { slot } of world.players) dancers[slot].lane = laneOf(world, slot).centre;
    return {
      phase: "dance",
      age: 0,
      length: lengthOf(world, "dance", turn),
      turn,
      progress: 0,
      setback: 0,
      dancers,
      reaches: createReaches(),
    };
  },

  judge(world: World, state: StatuesState): void {
    watchReaches(world, state.reaches);
    if (world.round.elapsed % SAMPLE_TICKS === 0) measurePlayers(world, state);
    slideBack(state);
    if (state.phase !== "dance" && world.round.elapsed % HEARTBEAT_TICKS === 0) {
      emit(world, "heartbeat");
    }
    if (++state.age >= state.length) moveOn(world, state);
  },
};

function moveOn(world: World, state: StatuesState): void {
  const before = state.phase;
  if (before === "look") payStatues(world, state);
  state.phase = phaseAfter(state);
  if (state.phase === "dance") {
    state.turn++;
    for (const dancer of state.dancers) {
      dancer.danced =
        dancer.watched =
        dancer.strikes =
        dancer.frozen.seen =
          0;
      dancer.caught = dancer.posed = false;
    }
  }
  state.age = 0;
  state.length = lengthOf(world, state.phase, state.turn);
  const isBluff = before === "warning" && state.phase === "dance";
  emit(world, isBluff ? "bluff" : state.phase, { value: state.turn });
}
