import type { Tune } from "../../audio/music/tune.ts";

/** A stroll. */
export const tune: Tune = {
  stepTicks: 17,
  chords: ["F", "C", "Dm", "G"],
  lead: { wave: "triangle", seed: 8 },
  bass: "x..ox.o.",
  kick: "x..x....",
  snare: "....x...",
  hat: "..x...xx",
};
