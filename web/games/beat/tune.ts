import { STEP_TICKS } from "../../../shared/games/beat/chart.ts";
import { chance } from "../../../shared/world/random.ts";
import type { Chord, Tune } from "../../audio/music/tune.ts";
import { cached } from "../../render/canvas/sprite.ts";

const PROGRESSIONS: readonly (readonly Chord[])[] = [
  ["C", "G", "Am", "F"],
  ["Am", "F", "C", "G"],
  ["C", "Am", "Dm", "G"],
  ["F", "G", "Em", "Am"],
  ["Dm", "G", "C", "Am"],
  ["C", "F", "Am", "G"],
];
const BASS_LINES = ["x.ox.xo.", "x..xx.o.", "x.x.x.xo", "x..ox.ox"];
const HATS = [".x.x.x.x", ".x.x.xxx", ".xxx.x.x"];

/** A round's backing. It has no lead, which is the players' part, and a kick on every beat. */
export const songOf = cached((seed: number): Tune => {
  const pick = <T>(choices: readonly T[], part: number): T =>
    choices[Math.floor(chance(seed, -1, part) * choices.length)];
  return {
    stepTicks: STEP_TICKS,
    chords: pick(PROGRESSIONS, 0),
    bass: pick(BASS_LINES, 1),
    kick: "x.x.x.x.",
    snare: "..x...x.",
    hat: pick(HATS, 2),
  };
}, 4);
