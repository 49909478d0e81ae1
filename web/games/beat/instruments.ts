import { STEP_TICKS } from "../../../shared/games/beat/chart.ts";
import { melodyAt } from "../../audio/music/compose.ts";
import { note, type Tone } from "../../audio/tone.ts";
import { songOf } from "./tune.ts";

/** A voice, and the steps of the scale by which it lies above the melody. */
type Instrument = Omit<Tone, "pitch"> & { readonly shift: number; readonly bend?: number };

/** By slot: a piano, a horn, a bell, a bass, a flute, a chip organ, a steel drum and strings. */
const INSTRUMENTS: readonly Instrument[] = [
  { wave: "triangle", seconds: 0.7, volume: 0.5, shift: 0 },
  { wave: "sawtooth", seconds: 0.5, volume: 0.2, attack: 0.03, shift: -3 },
  { wave: "sine", seconds: 1, volume: 0.3, shift: 5 },
  { wave: "triangle", seconds: 0.5, volume: 0.55, shift: -10 },
  { wave: "sine", seconds: 0.6, volume: 0.36, attack: 0.05, shift: 2 },
  { wave: "square", seconds: 0.3, volume: 0.15, shift: -5 },
  { wave: "sine", seconds: 0.3, volume: 0.5, bend: 0.97, shift: -2 },
  { wave: "sawtooth", seconds: 0.8, volume: 0.14, attack: 0.07, shift: 3 },
];

/** The step of the scale that a round's melody has reached at a tick. Every bar starts with one. */
function sungAt(seed: number, tick: number): number {
  return melodyAt(songOf(seed), seed, Math.floor(tick / STEP_TICKS)) ??
    sungAt(seed, tick - STEP_TICKS);
}

/** A player's part at a tick of the round, in a band of `players`, which shares one loudness. */
export function toneOf(slot: number, seed: number, tick: number, players: number): Tone {
  const { shift, bend, volume = 0, ...voice } = INSTRUMENTS[slot];
  const pitch = note(sungAt(seed, tick) + shift);
  return { ...voice, pitch, slideTo: bend && pitch * bend, volume: volume / players ** 0.3 };
}
