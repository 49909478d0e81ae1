import { rounded } from "../../support/quantile.ts";
import type { Setting } from "./rapier.ts";
import { missShare } from "./rapier_misses.ts";
import { microsecondsPerTick } from "./timing.ts";
import { rapier } from "./workloads.ts";

/** Units. From a third of a ball's radius to twice the way that the forearm goes in a tick. */
const SOFT_CCD_DISTANCES = [10, 25, 50, 75, 100, 150, 200];

const CCD: Pick<Setting, "ccd" | "softCcdDistance">[] = [
  { ccd: "none" },
  { ccd: "hard" },
  ...SOFT_CCD_DISTANCES.map((softCcdDistance) => ({ ccd: "soft" as const, softCcdDistance })),
];

export const SETTINGS: Setting[] = [1, 2, 4].flatMap((steps) =>
  CCD.flatMap((ccd) => [1, 4].map((solverIterations) => ({ steps, ...ccd, solverIterations })))
);

/** Turns that the settings take. Each is judged by its best, which no slow moment can spoil. */
const TURNS = 3;
const TICKS_A_TURN = 100;

export function settingsWithNoMisses(): Setting[] {
  return SETTINGS.filter((setting) => missShare(setting) === 0);
}

/** These settings with their costs, the cheapest first. */
export function byCost(settings: Setting[], balls: number, radius: number) {
  const workloads = settings.map((setting) => rapier(balls, radius, setting));
  for (const workload of workloads) workload(TICKS_A_TURN);
  const turns = Array.from(
    { length: TURNS },
    () => workloads.map((workload) => microsecondsPerTick(workload, TICKS_A_TURN)),
  );
  return settings
    .map((setting, index) => ({
      setting,
      microseconds: rounded(Math.min(...turns.map((turn) => turn[index]))),
    }))
    .sort((a, b) => a.microseconds - b.microseconds);
}
