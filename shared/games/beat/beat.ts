import { awardFor } from "../../kit/awards.ts";
import { createReaches, watchReaches } from "../../kit/reach.ts";
import { emit } from "../../physics/scene.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import type { Game } from "../../world/game.ts";
import { playerAt, type World } from "../../world/world.ts";
import { aim } from "./aim.ts";
import { hearPhrase, seatAudience } from "./audience.ts";
import { levelAt, PHRASE_TICKS, STEP_TICKS } from "./chart.ts";
import { showNotes } from "./placing.ts";
import { judgeNotes } from "./playing.ts";
import type { BeatState } from "./state.ts";

/** Ticks. A section is announced as its first notes come into view. */
const NOTICE = STEP_TICKS * 5;

/** The team is a band, and plays the notes that close in. `round.level` is the section, from 0. */
export const beat: Game<BeatState, "beat"> = {
  id: "beat",
  scored: true,
  solidLimbs: false,
  awards: [
    awardFor("onTheBeat", "metronome"),
    awardFor("duets", "inHarmony"),
    awardFor("holds", "bigFinish"),
    awardFor("notes", "musicMaker"),
  ],
  aim,

  /** One note may be luck. */
  hasTried: (world, _, slot) => (playerAt(world, slot)?.counts.notes ?? 0) >= 3,

  start(world: World): BeatState {
    seatAudience(world);
    return {
      notes: [],
      reaches: createReaches(),
      played: 0,
      missed: 0,
      multiplier: 1,
      streaks: new Array(MAX_PLAYERS).fill(0),
      playedAt: new Array(MAX_PLAYERS).fill(-PHRASE_TICKS),
    };
  },

  judge(world: World, state: BeatState): void {
    const { round } = world;
    watchReaches(world, state.reaches);
    judgeNotes(world, state);
    showNotes(world, state);
    // In the rest at a phrase's end, when the window of its last note has closed.
    if (round.elapsed % PHRASE_TICKS === PHRASE_TICKS - STEP_TICKS) hearPhrase(world, state);
    if (levelAt(round.elapsed + NOTICE) > round.level) {
      emit(world, "section", { value: ++round.level });
    }
  },
};
