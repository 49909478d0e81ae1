import { getHeapStatistics } from "node:v8";

/** A line of metrics: all the bytes that this process has ever allocated on its JavaScript heap. */
export function allocationText(): string {
  const statistics = getHeapStatistics() as unknown as { total_allocated_bytes: number };
  return `heap_allocated_bytes_total ${statistics.total_allocated_bytes}\n`;
}
