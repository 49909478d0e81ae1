// Runs in the browser, and gives tests the pose code without the rest of the game.
import type { PoseAssets } from "../../../shared/protocol/page_config.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { downloadModel } from "../../../web/pose/download.ts";
import { paintPeople } from "../../../web/pose/drawn/paint.ts";
import type { DrawnPerson } from "../../../web/pose/drawn/person.ts";
import type { Size } from "../../../web/pose/landmarks.ts";
import type { Detection } from "../../../web/pose/model/detector.ts";
import { loadRuntime, type Runtime } from "../../../web/pose/model/landmarker.ts";
import { WorkerEngine } from "../../../web/pose/model/worker_engine.ts";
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

/** Every frame, through the product's worker. */
async function detect(frames: Frame[], people: number) {
  const settings = {
    loaderUrl,
    files: await downloadModel(assets),
    delegate: "CPU",
    people,
  } as const;
  const engine = await WorkerEngine.open(assets.worker.url, settings, new AbortController().signal);
  const detections: Detection[] = [];
  for (const frame of frames) {
    detections.push(await engine.detect(await bitmapOf(frame), frame.atMs));
  }
  engine.close();
  return detections;
}

/** Every frame, through one landmarker with MediaPipe's default settings. */
async function detectRaw(frames: Frame[], people: number) {
  runtime ??= await loadRuntime(loaderUrl, await downloadModel(assets));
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
    people,
    lanes: Array.from({ length: people }, (_, index) => laneAt(index, people)),
    onPose(person, pose) {
      if (person === 0) log.frames++;
      log.seen[person] = pose.seen;
      log.joints[person] = [...pose.joints];
    },
    onProgress: (share) => log.progress.push(share),
    onHint: (hint) => log.hint = hint,
    onProblem: (problem) => log.problems.push(log.problem = problem?.kind ?? null),
  });
  Object.assign(globalThis, { tracker, log });
}

const lab = { assets, detect, detectRaw, track, paintPeople, downloadModel };
export type Lab = typeof lab;
export type RawFrame = Awaited<ReturnType<typeof detectRaw>>[number];
Object.assign(globalThis, { lab });
