import type { Page } from "playwright-core";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";

interface Node {
  selfSize: number;
  children: Node[];
}

const sizeOf = ({ selfSize, children }: Node): number =>
  children.reduce((sum, child) => sum + sizeOf(child), selfSize);

/** Bytes that a page's main thread allocates in a tick, by V8's sampling. */
export async function garbagePerTick(page: Page, seconds: number): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.startSampling", {
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.waitForTimeout(seconds * 1000);
  const { profile } = await session.send("HeapProfiler.stopSampling");
  await session.detach();
  return sizeOf(profile.head) / seconds / TICKS_PER_SECOND;
}
