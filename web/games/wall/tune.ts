import type { Tune } from "../../audio/music/tune.ts";

/** A game show's march. */
export const tune: Tune = {
  stepTicks: 14,
  chords: ["C", "Em", "F", "G", "C", "Am", "Dm", "G"],
  lead: { wave: "square", seed: 13 },
  bass: "x.o.x.oo",
  kick: "x...x..x",
  snare: "..x...xx",
  hat: "x.x.x.x.",
};
