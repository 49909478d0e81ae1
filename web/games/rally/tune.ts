import type { Tune } from "../../audio/music/tune.ts";

/** An arcade machine, in a minor key. */
export const tune: Tune = {
  stepTicks: 13,
  chords: ["Am", "Am", "F", "G"],
  lead: { wave: "sawtooth", seed: 5 },
  bass: "x.xox.xo",
  kick: "x.x.x.x.",
  snare: "..x...x.",
  hat: ".x.x.x.x",
};
