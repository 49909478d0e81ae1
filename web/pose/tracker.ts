import { clamp } from "../../shared/physics/clamp.ts";
import { MAX_SEATS_PER_CONNECTION } from "../../shared/protocol/control/wire.ts";
import type { Lane } from "../../shared/world/arena.ts";
import { CameraSource } from "./camera/camera_source.ts";
import { DemoSource } from "./camera/demo_source.ts";
import type { Source } from "./camera/source.ts";
import { downloadModel } from "./download.ts";
import { FrameRoute } from "./frame_route.ts";
import { Framing } from "./framing.ts";
import type { Hint } from "./hints.ts";
import type { Detection } from "./model/detector.ts";
import { type OpenEngine, type Path, Supervisor } from "./model/supervisor.ts";
import { WorkerEngine } from "./model/worker_engine.ts";
import { DelayMeter } from "./motion/delay_meter.ts";
import { type Problem, toProblem } from "./problem.ts";
import { Follower } from "./retarget/follower.ts";
import { Strain } from "./strain.ts";
import type { Facing, PictureTransform, TrackerOptions } from "./tracker_options.ts";

/** Milliseconds. The interval that the first frame is given, and the range of all others. */
const FIRST_INTERVAL_MS = 33;
const LEAST_INTERVAL_MS = 8;
const MOST_INTERVAL_MS = 1000;

/** From a camera to each player's pose in the arena. It starts at once, and runs until `stop`. */
export class Tracker {
  readonly #options: TrackerOptions;
  readonly #source: Source;
  readonly #followers: readonly Follower[];
  readonly #framing = new Framing();
  readonly #delay = new DelayMeter();
  readonly #strain = new Strain();
  readonly #problems: Record<"source" | "model", Problem | null> = { source: null, model: null };
  #lanes: readonly Lane[];
  #supervisor: Supervisor | null = null;
  #route: FrameRoute | null = null;
  #hint: Hint | null = null;
  /** Of the last frame that was tracked; null before the first, and after a problem. */
  #capturedAtMs: number | null = null;
  #isStopped = false;

  constructor(options: TrackerOptions) {
    const people = clamp(Math.floor(options.people), 1, MAX_SEATS_PER_CONNECTION);
    this.#options = options;
    this.#lanes = options.lanes;
    this.#followers = Array.from({ length: people }, () => new Follower(people > 1));
    const listener = {
      onFrame: (): boolean => this.#route?.offer() ?? false,
      onProblem: (problem: Problem | null): void => this.#report("source", problem),
    };
    this.#source = options.source === "demo"
      ? new DemoSource(listener)
      : new CameraSource(options.source, people, listener);
    this.#source.start();
    this.#startModel();
  }

  /** The camera's picture, unmirrored. It may be put into the page, or drawn on a canvas. */
  get picture(): HTMLVideoElement | HTMLCanvasElement {
    return this.#source.picture;
  }

  /** Where the model runs, once it has been downloaded. */
  get path(): Path | undefined {
    return this.#supervisor?.path;
  }

  /** Whether the model drops frames for want of time, so that drawing should give way to it. */
  get isShortOfTime(): boolean {
    return this.#strain.isHigh;
  }

  /** Null until that person has been seen. */
  pictureTransform(person: number): PictureTransform | null {
    return this.#followers[person]?.transform ?? null;
  }

  setLanes(lanes: readonly Lane[]): void {
    this.#lanes = lanes;
  }

  setFacing(facing: Facing): void {
    if (this.#isStopped || !(this.#source instanceof CameraSource)) return;
    this.#loseEveryone();
    this.#source.face(facing);
    // Places kept for those at the other camera would only shut out the people at this one.
    if (this.#supervisor?.isReady) this.#startModel();
  }

  /** Tries again whatever has failed. If it fails again, `onProblem` is called again. */
  retry(): void {
    if (this.#isStopped) return;
    const { source, model } = this.#problems;
    if (model !== null) this.#startModel();
    if (source !== null) this.#source.stop();
    this.#problems.source = null;
    this.#report("model", null, source !== null);
    this.#source.start();
  }

  /** Turns the camera off and frees the model. Nothing is called back afterwards. */
  stop(): void {
    this.#isStopped = true;
    this.#source.stop();
    this.#supervisor?.close();
    this.#supervisor = this.#route = null;
  }

  get #problem(): Problem | null {
    return this.#problems.source ?? this.#problems.model;
  }

  async #startModel(): Promise<void> {
    const { assets, onProgress } = this.#options;
    this.#supervisor?.close();
    try {
      const files = await downloadModel(assets, (share) => this.#isStopped || onProgress?.(share));
      if (this.#isStopped) return;
      const loaderUrl = new URL(assets.wasmLoader.url, location.href).href;
      const open: OpenEngine = async ({ thread, delegate }, signal) => {
        const settings = { loaderUrl, files, delegate, people: this.#followers.length };
        if (thread === "worker") {
          return await WorkerEngine.open(assets.worker.url, settings, signal);
        }
        return await (await import("./model/detector.ts")).Detector.create(settings);
      };
      this.#supervisor = new Supervisor(open, (problem) => this.#report("model", problem));
      this.#route = new FrameRoute(this.#source, this.#supervisor, (found) => this.#deliver(found));
      await this.#supervisor.start();
    } catch (error) {
      this.#report("model", toProblem(error, "model"));
    }
  }

  #report(part: "source" | "model", problem: Problem | null, hasChanged = false): void {
    if (this.#isStopped) return;
    const before = this.#problem;
    this.#problems[part] = problem;
    if (!hasChanged && this.#problem?.kind === before?.kind) return;
    if (this.#problem !== null) this.#loseEveryone();
    // A camera that is of no use should not stay lit.
    if (this.#problems.model !== null) this.#source.stop();
    this.#options.onProblem?.(this.#problem);
  }

  #loseEveryone(): void {
    if (this.#capturedAtMs === null) return;
    this.#capturedAtMs = null;
    this.#show(null);
    this.#followers.forEach((follower, person) => {
      this.#options.onPose(person, follower.lose(), FIRST_INTERVAL_MS);
    });
  }

  #deliver(detection: Detection): void {
    if (this.#isStopped || this.#problem !== null) return;
    const capturedAtMs = detection.stampMs;
    const isFirst = this.#capturedAtMs === null;
    const sinceMs = capturedAtMs - (this.#capturedAtMs ?? capturedAtMs - FIRST_INTERVAL_MS);
    const intervalMs = clamp(sinceMs, LEAST_INTERVAL_MS, MOST_INTERVAL_MS);
    this.#capturedAtMs = capturedAtMs;
    this.#strain.note(detection.tookMs);
    const delayMs = this.#delay.update(detection, intervalMs, performance.now());
    const leadMs = this.#options.leadMs?.(delayMs) ?? delayMs;
    if (isFirst) this.#options.onReady?.();
    this.#followers.forEach((follower, person) => {
      const lane = this.#lanes[person];
      if (lane === undefined || this.#isStopped) return;
      const pose = follower.update(
        detection.sightings[person],
        detection.picture,
        lane,
        intervalMs,
        leadMs,
      );
      this.#options.onPose(person, pose, intervalMs);
    });
    this.#show(this.#framing.update(detection, intervalMs));
  }

  #show(hint: Hint | null): void {
    if (hint !== this.#hint && !this.#isStopped) this.#options.onHint?.(this.#hint = hint);
  }
}
