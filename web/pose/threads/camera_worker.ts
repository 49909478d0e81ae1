/** The worker that sees every frame. It runs no model itself, and so is always free for the next. */
import { shotOfFrame } from "../camera/shot.ts";
import { Detector, type DetectorSettings } from "../model/detector.ts";
import type { Engine, Glimpse } from "../model/engine.ts";
import { Pipeline } from "../model/pipeline.ts";
import { modelThreads } from "../model/pool.ts";
import { threadClock } from "../thread_clock.ts";
import { serve, tell } from "./calls.ts";
import { openModelWorker } from "./model_worker.ts";

export type CameraApi = Pick<Engine, "probeDelegate" | "show" | "detectNext" | "direct"> & {
  /** Says whether WebGL is emulated. */
  open(settings: DetectorSettings): Promise<boolean>;
  /** Reads this stream from now on, until it is given another or is shown a frame. */
  watch(frames: ReadableStream<VideoFrame>): void;
};

export function serveCamera(): void {
  let pipeline: Pipeline;
  let camera: ReadableStreamDefaultReader<VideoFrame> | undefined;

  function stopReading(): void {
    camera?.cancel().catch(() => {});
    camera = undefined;
  }

  async function read(reader: ReadableStreamDefaultReader<VideoFrame>): Promise<void> {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      if (!pipeline.isAsked) {
        next.value.close();
        continue;
      }
      const arrivedMs = threadClock.now();
      const shot = await shotOfFrame(next.value, pipeline.needsHalf).catch(() => null);
      if (shot) pipeline.take(shot, arrivedMs);
    }
  }

  const api: CameraApi = {
    async open(settings): Promise<boolean> {
      const threads = modelThreads(navigator.hardwareConcurrency, settings.delegate);
      const detector = await Detector.create(settings, { threads, openHost: openModelWorker });
      pipeline = new Pipeline(detector, threadClock, tell<Glimpse>);
      return pipeline.hasEmulatedGpu;
    },
    watch(frames): void {
      stopReading();
      // A stream that breaks gives no more frames, and the page then copies them.
      read(camera = frames.getReader()).catch(() => {});
    },
    show(frame, stampMs): void {
      stopReading();
      pipeline.show(frame, stampMs);
    },
    probeDelegate: () => pipeline.probeDelegate(),
    detectNext: () => pipeline.detectNext(),
    direct: (orders) => pipeline.direct(orders),
  };
  serve(api);
}
