import type { Tune } from "../../audio/music/tune.ts";

/** A music box under the moon. */
export const tune: Tune = {
  stepTicks: 17,
  chords: ["F", "G", "Em", "Am"],
  lead: { wave: "triangle", seed: 14 },
  bass: "x..o..x.",
  kick: "x..x..x.",
  snare: "....x...",
  hat: ".x..x..x",
};
