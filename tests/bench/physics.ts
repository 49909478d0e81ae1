/** The CPU time of one tick with eight moving players, beside Rapier's on the same motion. */
import process from "node:process";
import { isRecorded } from "../support/mocap.ts";
import { quantile, rounded } from "../support/quantile.ts";
import type { Setting } from "./physics/rapier.ts";
import { missShare } from "./physics/rapier_misses.ts";
import { aloft, rapier, type Workload } from "./physics/workloads.ts";

const RADIUS = 30;

const SETTINGS: Setting[] = [1, 2, 4].flatMap((steps) =>
  (["none", "hard", "soft"] as const).flatMap((ccd) =>
    [1, 4].map((solverIterations) => ({ steps, ccd, solverIterations }))
  )
);

function microsecondsPerTick(workload: Workload, ticks: number): number {
  const before = process.cpuUsage();
  workload(ticks);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / ticks;
}

/** Rapier's cheapest setting among those that let no ball through a forearm. */
function fairSetting(): Setting {
  const costs = SETTINGS.filter((setting) => missShare(setting) === 0).map((setting) => {
    const workload = rapier(8, RADIUS, setting);
    workload(200);
    return { setting, cost: Math.min(...[1, 2, 3].map(() => microsecondsPerTick(workload, 200))) };
  });
  return costs.sort((a, b) => a.cost - b.cost)[0].setting;
}

export function run({ quick }: { quick: boolean }): Promise<object> {
  const setting = fairSetting();
  const cases: [name: string, workload: Workload, ticks: number][] = [
    ["aloft8", aloft(8, RADIUS), 36_000],
    ["rapier8", rapier(8, RADIUS, setting), 600],
    ["aloft64", aloft(64, RADIUS), 12_000],
    ["rapier64", rapier(64, RADIUS, setting), 600],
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
  const ratio = (over: string, under: string) =>
    +(microseconds[over].median / microseconds[under].median).toFixed(1);
  const ratios = {
    speedup8: ratio("rapier8", "aloft8"),
    speedup64: ratio("rapier64", "aloft64"),
    growth10x: ratio("aloft640", "aloft64"),
  };
  console.log(`Microseconds of CPU a tick, on ${isRecorded ? "recorded" : "generated"} motion`);
  console.table(microseconds);
  console.log("Rapier's cheapest setting with no misses:", setting);
  for (const [balls, speedup] of [[8, ratios.speedup8], [64, ratios.speedup64]]) {
    const [ours, theirs] = ["aloft", "rapier"].map((name) => microseconds[name + balls].median);
    console.log(`${balls} balls: ${ours} µs against Rapier's ${theirs}, ${speedup} times as fast`);
  }
  console.log(`Ten times as many balls as 64 cost ${ratios.growth10x} times as much`);
  return Promise.resolve({ ...ratios, microseconds, rapierSetting: setting });
}
