/** The CPU time of one tick with eight moving players, beside Rapier's on the same motion. */
import { isRecorded } from "../support/world/mocap.ts";
import { quantile, rounded } from "../support/quantile.ts";
import { byCost, SETTINGS, settingsWithNoMisses } from "./physics/fair_setting.ts";
import { microsecondsPerTick, type Workload } from "./physics/timing.ts";
import { aloft, rapier, rapierCrossingShare } from "./physics/workloads.ts";

const RADIUS = 30;

function fairSettings() {
  const sound = settingsWithNoMisses();
  console.log(`${sound.length} of Rapier's ${SETTINGS.length} settings let no ball through.`);
  return [8, 64].map((balls) => {
    const costs = byCost(sound, balls, RADIUS);
    console.log(`The cheapest with ${balls} balls:`);
    console.table(costs.slice(0, 6).map(({ setting, ...cost }) => ({ ...setting, ...cost })));
    return costs[0].setting;
  });
}

export function run({ quick }: { quick: boolean }): Promise<object> {
  const [setting8, setting64] = fairSettings();
  const cases: [name: string, workload: Workload, ticks: number][] = [
    ["aloft8", aloft(8, RADIUS), 36_000],
    ["rapier8", rapier(8, RADIUS, setting8), 600],
    ["aloft64", aloft(64, RADIUS), 12_000],
    ["rapier64", rapier(64, RADIUS, setting64), 600],
    ["aloft640", aloft(640, RADIUS / Math.sqrt(10)), 1200],
  ];
  for (const [, workload, ticks] of cases) workload(ticks);
  const rounds = Array.from(
    { length: quick ? 5 : 15 },
    () => cases.map(([, workload, ticks]) => microsecondsPerTick(workload, ticks)),
  );
  const microseconds = Object.fromEntries(cases.map(([name], index) => {
    const times = rounds.map((round) => round[index]);
    const [least, median, most] = [0, 0.5, 1].map((share) => rounded(quantile(times, share)));
    return [name, { median, least, most }];
  }));
  const ratio = (over: string, under: string, share = 1) =>
    +(share * microseconds[over].median / microseconds[under].median).toFixed(1);
  const crossingShare8 = rounded(rapierCrossingShare(8, RADIUS, setting8));
  const crossingShare64 = rounded(rapierCrossingShare(64, RADIUS, setting64));
  const ratios = {
    speedup8: ratio("rapier8", "aloft8"),
    speedup64: ratio("rapier64", "aloft64"),
    growth10x: ratio("aloft640", "aloft64"),
    crossingShare8,
    crossingShare64,
    speedupWithoutCrossing8: ratio("rapier8", "aloft8", 1 - crossingShare8),
    speedupWithoutCrossing64: ratio("rapier64", "aloft64", 1 - crossingShare64),
  };
  console.log(`Microseconds of CPU a tick, on ${isRecorded ? "recorded" : "generated"} motion`);
  console.table(microseconds);
  console.table(ratios);
  const settings = { rapierSetting: setting8, rapierSetting64: setting64 };
  return Promise.resolve({ ...ratios, microseconds, ...settings });
}
