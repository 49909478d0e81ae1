import type { Sound } from "./sound.ts";

/** Steps of the scale, and the seconds between them. Good news rises, and bad news falls. */
const CUES = {
  arrived: { steps: [5, 8], gap: 0.09 },
  ready: { steps: [7, 10, 12], gap: 0.06 },
  unseen: { steps: [4, 1], gap: 0.16 },
  hint: { steps: [9, 6, 9], gap: 0.1 },
  paused: { steps: [8, 5, 5], gap: 0.12 },
  highFive: { steps: [10, 15], gap: 0.05 },
  cheer: { steps: [8, 10, 13], gap: 0.05 },
  won: { steps: [5, 7, 8, 10, 8, 10, 12], gap: 0.11 },
  lost: { steps: [7, 5, 3, 2], gap: 0.2 },
  finale: { steps: [5, 5, 7, 8, 10, 8, 10, 12, 13, 15], gap: 0.13 },
} as const;

/** A short phrase that means the same in every game. */
export type Cue = keyof typeof CUES;

export function playCue(sound: Sound, cue: Cue): void {
  sound.melody(CUES[cue].steps, CUES[cue].gap);
}
