import type { Tune } from "../../audio/music/tune.ts";

/** A calypso, heard through water. */
export const tune: Tune = {
  stepTicks: 15,
  chords: ["C", "F", "G", "C", "Am", "F", "G", "G"],
  lead: { wave: "sine", seed: 34 },
  bass: "x..o..x.",
  kick: "x...x...",
  snare: "...x..x.",
  hat: ".xx..xx.",
};
