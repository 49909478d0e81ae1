import { Detector, type DetectorSettings } from "../model/detector.ts";
import type { Engine } from "../model/engine.ts";
import { LocalHost } from "../model/local_host.ts";
import { Pipeline } from "../model/pipeline.ts";
import { threadClock } from "../thread_clock.ts";

/** The last resort: the model on the page's own thread, where drawing waits for it. */
export async function open(settings: DetectorSettings): Promise<Engine> {
  const detector = await Detector.create(settings, { threads: 1, openHost: LocalHost.open });
  return new Pipeline(detector, threadClock);
}
