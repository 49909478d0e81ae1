import { clamp } from "../../../shared/physics/clamp.ts";

export const TAU = Math.PI * 2;

/** From 0 to 1 as `progress` goes from 0 to 1, slowing towards the end. */
export function easeOut(progress: number): number {
  return 1 - (1 - clamp(progress, 0, 1)) ** 3;
}

/** As `easeOut`, but it overshoots by a tenth and settles, as something that pops into view. */
export function easePop(progress: number): number {
  const left = clamp(progress, 0, 1) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

/** A number from 0 to 1 that looks random and depends on `seed` alone, for scenery. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
