import { getHeapStatistics } from "node:v8";

/** A line of metrics: all the bytes ever allocated on the JavaScript heap. Node doesn't say. */
export function allocationText(): string {
  const statistics = getHeapStatistics() as unknown as { total_allocated_bytes: number };
  return `heap_allocated_bytes_total ${statistics.total_allocated_bytes}\n`;
}
