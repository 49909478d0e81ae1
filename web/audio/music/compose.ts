/** Makes a tune's notes, step by step. It keeps no state, so every device makes the same ones. */
import { TICK_SECONDS } from "../../../shared/physics/tick.ts";
import { chance } from "../../../shared/world/random.ts";
import { note, SCALE, semitone, type Tone } from "../tone.ts";
import { BAR_STEPS, type Chord, type Tune } from "./tune.ts";

/** Semitones from middle C: the root, the third and the fifth. */
const TRIADS: Readonly<Record<Chord, readonly [number, number, number]>> = {
  C: [0, 4, 7],
  Dm: [2, 5, 9],
  Em: [4, 7, 11],
  F: [-7, -3, 0],
  G: [-5, -1, 2],
  Am: [-3, 0, 4],
};

/** The intensity, from 0 to 1, at which each part joins the chords and the bass. */
const JOINS_AT = { drums: 0.1, lead: 0.2, snare: 0.4, arpeggio: 0.6, rush: 0.85 };

/** Bars of a melody, as a call, an answer, the call again and an ending. Like letters are alike. */
const FORM = "abacabde";
const RHYTHMS = ["x.x.xx..", "x..xx.x.", "xx.x.x..", "x.xx..x.", "x...x.xx", "x.x..xx."];
const ENDING = "x.x.x...";
/** The step of the scale round which a melody moves. Hits climb from below it. */
const MIDDLE_STEP = 7;

/** A wave with more overtones sounds louder, and is played this much softer. */
const WAVE_VOLUMES = { sine: 0.2, triangle: 0.2, square: 0.07, sawtooth: 0.1 };

/** The tones that start at a step of a tune. With more `intensity`, more parts play. */
export function tonesAt(tune: Tune, step: number, intensity: number): Tone[] {
  const bar = Math.floor(step / BAR_STEPS);
  const beat = step % BAR_STEPS;
  const triad = TRIADS[tune.chords[bar % tune.chords.length]];
  const stepSeconds = tune.stepTicks * TICK_SECONDS;
  const tones: Tone[] = [];

  for (const pitch of beat === 0 ? triad.map(semitone) : []) {
    tones.push({ pitch, attack: stepSeconds * 2, seconds: stepSeconds * 14, volume: 0.06 });
  }
  if (tune.bass[beat] !== ".") {
    const pitch = semitone(triad[tune.bass[beat] === "o" ? 2 : 0] - 12);
    tones.push({ pitch, seconds: stepSeconds * 3, wave: "triangle", volume: 0.24 });
  }
  if (intensity >= JOINS_AT.drums) tones.push(...drumsAt(tune, beat, intensity));
  if (intensity >= JOINS_AT.arpeggio && beat % 2 === 1) {
    const pitch = semitone(triad[(beat >> 1) % 3] + 12);
    tones.push({ pitch, seconds: stepSeconds * 1.5, wave: "triangle", volume: 0.07, x: 400 });
  }
  const sung = tune.lead && intensity >= JOINS_AT.lead
    ? melodyAt(tune, tune.lead.seed, step)
    : undefined;
  if (tune.lead && sung !== undefined) {
    const { wave } = tune.lead;
    const tone = { pitch: note(sung), seconds: stepSeconds * 3, wave, volume: WAVE_VOLUMES[wave] };
    tones.push(tone);
    if (intensity >= JOINS_AT.rush) {
      tones.push({ ...tone, pitch: tone.pitch * 2, wave: "sine", volume: 0.06 });
    }
  }
  return tones;
}

function drumsAt({ kick, snare, hat }: Tune, beat: number, intensity: number): Tone[] {
  const tones: Tone[] = [];
  if (kick[beat] === "x") tones.push({ pitch: 150, slideTo: 45, seconds: 0.18, volume: 0.36 });
  if (snare[beat] === "x" && intensity >= JOINS_AT.snare) {
    tones.push({ pitch: 1900, seconds: 0.13, wave: "noise", volume: 0.3 });
  }
  if (hat[beat] === "x" || intensity >= JOINS_AT.rush) {
    tones.push({ pitch: 8500, seconds: 0.04, wave: "noise", volume: 0.1, x: 1500 });
  }
  return tones;
}

/**
 * The step of the scale that a melody starts at a step of the tune, if it starts one. Each bar
 * begins on a note of its chord, and wanders from there by small moves.
 */
export function melodyAt({ chords }: Tune, seed: number, step: number): number | undefined {
  const bar = Math.floor(step / BAR_STEPS);
  const motif = FORM.charCodeAt(bar % FORM.length);
  const draw = (index: number): number => chance(seed, motif, index);
  const isEnding = bar % 4 === 3;
  const rhythm = isEnding ? ENDING : RHYTHMS[Math.floor(draw(-1) * RHYTHMS.length)];
  const beat = step % BAR_STEPS;
  if (rhythm[beat] !== "x") return undefined;

  const chord = chords[bar % chords.length];
  let sung = chordStepFrom(MIDDLE_STEP - 2 + Math.floor(draw(0) * 4), chord);
  for (let at = 1; at <= beat; at++) {
    if (rhythm[at] === "x") sung += [-2, -1, -1, 1, 1, 2][Math.floor(draw(at) * 6)];
  }
  return beat === rhythm.lastIndexOf("x") && isEnding ? chordStepFrom(sung, chord) : sung;
}

/** The first step of the scale, going up from one, whose note is in a chord. */
function chordStepFrom(step: number, chord: Chord): number {
  const fits = TRIADS[chord].some((count) => (count + 12) % 12 === SCALE.at(step % SCALE.length));
  return fits ? step : chordStepFrom(step + 1, chord);
}
