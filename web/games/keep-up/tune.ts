import type { Tune } from "../../audio/music/tune.ts";

/** A fairground oom-pah. */
export const tune: Tune = {
  stepTicks: 14,
  chords: ["C", "G", "C", "F", "C", "G", "F", "C"],
  lead: { wave: "square", seed: 11 },
  bass: "x.o.x.o.",
  kick: "x...x...",
  snare: "..x...x.",
  hat: ".x.x.x.x",
};
