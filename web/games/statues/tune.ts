import type { Tune } from "../../audio/music/tune.ts";

/** A disco on tiptoe. */
export const tune: Tune = {
  stepTicks: 14,
  chords: ["Am", "Dm", "Am", "Em"],
  lead: { wave: "square", seed: 21 },
  bass: "x.oxx.ox",
  kick: "x.x.x.x.",
  snare: "..x...xx",
  hat: ".x.x.x.x",
};
