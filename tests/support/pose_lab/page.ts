// Runs in the browser, and gives tests the pose code without the rest of the game.
import type { PoseAssets } from "../../../shared/protocol/page_config.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { downloadModel } from "../../../web/pose/download.ts";
import { paintPeople } from "../../../web/pose/drawn/paint.ts";
import type { DrawnPerson } from "../../../web/pose/drawn/person.ts";
import type { Size } from "../../../web/pose/landmarks.ts";
import type { Detection } from "../../../web/pose/model/detector.ts";
import type { Engine } from "../../../web/pose/model/engine.ts";
import { compileModel, loadRuntime, type Runtime } from "../../../web/pose/model/landmarker.ts";
import { WorkerEngine } from "../../../web/pose/threads/worker_engine.ts";
import { Tracker } from "../../../web/pose/tracker.ts";
import type { TrackerOptions } from "../../../web/pose/tracker_options.ts";

/** A frame is an image at a URL or people to draw, and the time at which it was taken. */
export type Frame = { atMs: number } & ({ url: string } | { drawn: DrawnPerson[]; size: Size });

const assets: PoseAssets = await (await fetch("/assets.json")).json();
const loaderUrl = new URL(assets.wasmLoader.url, location.href).href;
let runtime: Runtime | undefined;

async function bitmapOf(frame: Frame) {
  if ("url" in frame) return await createImageBitmap(await (await fetch(frame.url)).blob());
  const canvas = new OffscreenCanvas(frame.size.width, frame.size.height);
  paintPeople(canvas.getContext("2d", { willReadFrequently: true })!, frame.drawn);
  return canvas.transferToImageBitmap();
}

async function openEngine(people: number, welcomes = true) {
  const files = await downloadModel(assets);
  const settings = { loaderUrl, files, delegate: "CPU", people, welcomes } as const;
  return await WorkerEngine.open(assets.worker.url, settings, new AbortController().signal);
}

async function detectIn(engine: Engine, frame: Frame) {
  await engine.show(await bitmapOf(frame), frame.atMs);
  return (await engine.detectNext())!;
}

/**
 * Poses a second for one player, without looking for newcomers and with it. The two take turns frame
 * by frame, each on a clock of its own that runs while it works, as if the camera never kept it waiting.
 */
async function poseRates(frame: Frame, seconds: number) {
  const warmUpMs = 2000;
  const runs = [await openEngine(1, false), await openEngine(1)]
    .map((engine) => ({ engine, clockMs: 0, poses: 0, countedMs: 0 }));
  while (runs[1].countedMs < seconds * 1000) {
    for (const run of runs) {
      const { tookMs } = await detectIn(run.engine, { ...frame, atMs: run.clockMs });
      if (run.clockMs > warmUpMs) {
        run.poses++;
        run.countedMs += tookMs;
      }
      run.clockMs += tookMs;
    }
  }
  for (const { engine } of runs) engine.close();
  return runs.map(({ poses, countedMs }) => 1000 * poses / countedMs);
}

/** Every frame, through the product's worker. */
async function detect(frames: Frame[], people: number) {
  const engine = await openEngine(people);
  const detections: Detection[] = [];
  for (const frame of frames) {
    detections.push(await detectIn(engine, frame));
  }
  engine.close();
  return detections;
}

/** Every frame, through one landmarker with MediaPipe's default settings. */
async function detectRaw(frames: Frame[], people: number) {
  runtime ??= await loadRuntime(await compileModel(loaderUrl, await downloadModel(assets)));
  const { PoseLandmarker } = await import("@mediapipe/tasks-vision");
  Object.assign(globalThis, { ModuleFactory: runtime.instantiate });
  const task = await PoseLandmarker.createFromOptions({ wasmLoaderPath: "", wasmBinaryPath: "" }, {
    baseOptions: { modelAssetBuffer: runtime.model },
    runningMode: "VIDEO",
    numPoses: people,
  });
  const found = [];
  for (const frame of frames) {
    const bitmap = await bitmapOf(frame);
    const { width, height } = bitmap;
    const started = performance.now();
    const { landmarks } = task.detectForVideo(bitmap, frame.atMs + 1);
    const tookMs = performance.now() - started;
    const poses = landmarks.map((found) =>
      found.map(({ x, y, visibility }) => ({ x: x * width, y: y * height, visibility }))
    );
    found.push({ poses, tookMs });
    bitmap.close();
  }
  task.close();
  return found;
}

/** Starts a tracker, and keeps what it reports where a test can read it. */
function track(source: TrackerOptions["source"] = "front", people = 1) {
  const log = {
    frames: 0,
    modelFrames: 0,
    seen: Array(people).fill(0) as number[],
    joints: [] as number[][],
    progress: [] as number[],
    hint: null as string | null,
    problem: null as string | null,
    problems: [] as (string | null)[],
  };
  const tracker = new Tracker({
    assets,
    source,
    lanes: new Map(Array.from({ length: people }, (_, index) => [index, laneAt(index, people)])),
    onPose(person, pose) {
      if (person === 0) log.frames++;
      log.seen[person] = pose.seen;
      log.joints[person] = [...pose.joints];
    },
    onSeen: () => log.modelFrames++,
    onProgress: (share) => log.progress.push(share),
    onHint: (_, hint) => log.hint = hint,
    onProblem: (problem) => log.problems.push(log.problem = problem?.kind ?? null),
  });
  Object.assign(globalThis, { tracker, log });
}

const lab = { assets, detect, detectRaw, poseRates, track, paintPeople, downloadModel };
export type Lab = typeof lab;
export type RawFrame = Awaited<ReturnType<typeof detectRaw>>[number];
Object.assign(globalThis, { lab });
