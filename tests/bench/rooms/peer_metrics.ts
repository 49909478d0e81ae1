import process from "node:process";
import { allocationText } from "./allocation.ts";

/** In a peer's process: the figures that Aloft's `/metrics` gives, by the same calls. */
export function metricsText(): string {
  const { user, system } = process.cpuUsage();
  return `process_cpu_seconds_total ${(user + system) / 1e6}\n` +
    `process_resident_memory_bytes ${process.memoryUsage.rss()}\n${allocationText()}`;
}
