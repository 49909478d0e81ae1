import type { Tune } from "../../audio/music/tune.ts";

/** A small march. */
export const tune: Tune = {
  stepTicks: 16,
  chords: ["C", "Em", "F", "C", "F", "C", "Dm", "G"],
  lead: { wave: "sine", seed: 58 },
  bass: "x.o.x.oo",
  kick: "x...x...",
  snare: "..x...xx",
  hat: "x.x.x.x.",
};
