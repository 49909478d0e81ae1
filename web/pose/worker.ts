import { FrameReader } from "./camera/frame_reader.ts";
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
    case "probe":
      return detector.probeDelegate();
    case "setPeople":
      return detector.setPeople(request.people);
    case "detect":
      return detector.detect(request.frame, request.stampMs);
    case "detectNext": {
      if (request.frames) {
        camera?.close();
        camera = new FrameReader(request.frames);
      }
      const shot = await camera!.take(detector.mayHalve).catch(() => null);
      return shot && detector.detect(shot.bitmap, shot.stampMs, shot.shrunk);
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
