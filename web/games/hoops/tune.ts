import type { Tune } from "../../audio/music/tune.ts";

/** A rooftop break beat. */
export const tune: Tune = {
  stepTicks: 18,
  chords: ["Dm", "Am", "Dm", "Em"],
  lead: { wave: "square", seed: 21 },
  bass: "x..x.ox.",
  kick: "x..x.x..",
  snare: "..x...x.",
  hat: "xxxxxxxx",
};
