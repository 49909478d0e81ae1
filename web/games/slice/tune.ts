import type { Tune } from "../../audio/music/tune.ts";

/** A calypso. */
export const tune: Tune = {
  stepTicks: 13,
  chords: ["C", "F", "G", "C", "Am", "Dm", "G", "G"],
  lead: { wave: "triangle", seed: 41 },
  bass: "x..o..x.",
  kick: "x...x...",
  snare: "...x..x.",
  hat: "x.xxx.xx",
};
