import { FrameReader } from "./camera/track_frames.ts";
import { Detector } from "./model/detector.ts";
import type { WorkerReply, WorkerRequest } from "./model/worker_messages.ts";
import { toProblem } from "./problem.ts";

let detector: Detector;
let camera: FrameReader | undefined;
/** The last request, for the next to wait on. */
let turn = Promise.resolve();

async function answer(request: WorkerRequest): Promise<unknown> {
  switch (request.call) {
    case "open":
      detector = await Detector.create(request.settings);
      return detector.hasEmulatedGpu;
    case "audition":
      return detector.audition();
    case "detect":
      return detector.detect(request.frame, request.stampMs);
    case "detectNext": {
      if (request.frames) {
        camera?.close();
        camera = new FrameReader(request.frames);
      }
      const frame = await camera!.take().catch(() => null);
      return frame && detector.detect(frame.bitmap, frame.stampMs);
    }
  }
}

function reply(message: WorkerReply): void {
  postMessage(message);
}

addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
  turn = turn.then(() => answer(data)).then((value) => reply({ value }), (error) => {
    const { kind, message } = toProblem(error, "model");
    reply({ problem: kind, message });
  });
});
