import process from "node:process";

/** Runs this many ticks, which must be even. */
export type Workload = (ticks: number) => void;

export function microsecondsPerTick(workload: Workload, ticks: number): number {
  const before = process.cpuUsage();
  workload(ticks);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / ticks;
}
