/** One synthesised note, or a burst of filtered noise. It strikes and dies away. */
export interface Tone {
  /** Hertz. For noise, the middle of the band that is let through. */
  readonly pitch: number;
  /** Hertz. The pitch slides to this. */
  readonly slideTo?: number;
  readonly seconds: number;
  readonly wave?: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** From 0 to 1. A hit is about 0.5. */
  readonly volume?: number;
  /** Seconds in which it swells, for a note that is not struck. */
  readonly attack?: number;
  /** Seconds from now. */
  readonly delay?: number;
  /** Units. Where in the arena it comes from, between the left and right speakers. */
  readonly x?: number;
}

/** Semitones. Any notes of a major pentatonic scale agree, however eight players time them. */
export const SCALE = [0, 2, 4, 7, 9];
/** Hertz. Middle C. */
const ROOT = 261.63;

/** Hertz of a note of the scale that all sounds share: 0 is middle C, and 5 is an octave up. */
export function note(step: number): number {
  const octave = Math.floor(step / SCALE.length);
  return semitone(octave * 12 + SCALE[Math.floor(step) - octave * SCALE.length]);
}

/** Hertz of the note this many semitones above middle C. */
export function semitone(count: number): number {
  return ROOT * 2 ** (count / 12);
}
