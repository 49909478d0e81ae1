import { clamp } from "../../shared/physics/clamp.ts";
import type { Hint } from "../../shared/body/hints.ts";
import type { Lane } from "../../shared/world/arena.ts";
import { CameraSource } from "./camera/camera_source.ts";
import { DemoSource } from "./camera/demo_source.ts";
import type { Source } from "./camera/source.ts";
import { downloadModel } from "./download.ts";
import { FrameRoute } from "./frame_route.ts";
import { Framing } from "./framing.ts";
import { middleOf } from "./landmarks.ts";
import type { Detection } from "./model/detector.ts";
import { type OpenEngine, type Path, Supervisor } from "./model/supervisor.ts";
import { WorkerEngine } from "./model/worker_engine.ts";
import { DelayMeter } from "./motion/delay_meter.ts";
import { type Problem, toProblem } from "./problem.ts";
import { Follower } from "./retarget/follower.ts";
import { Strain } from "./strain.ts";
import type { Facing, Lanes, PictureTransform, TrackerOptions } from "./tracker_options.ts";

/** Milliseconds. The interval that the first frame is given, and the range of all others. */
const FIRST_INTERVAL_MS = 33;
const LEAST_INTERVAL_MS = 8;
const MOST_INTERVAL_MS = 1000;

/** A person who has a seat. */
interface Player {
  lane: Lane;
  follower: Follower;
  readonly framing: Framing;
  hint: Hint | null;
}

/** From a camera to each player's pose in the arena. It starts at once, and runs until `stop`. */
export class Tracker {
  readonly #options: TrackerOptions;
  readonly #source: Source;
  /** By person. */
  readonly #players = new Map<number, Player>();
  readonly #delay = new DelayMeter();
  readonly #strain = new Strain();
  readonly #problems: Record<"source" | "model", Problem | null> = { source: null, model: null };
  #supervisor: Supervisor | null = null;
  #route: FrameRoute | null = null;
  /** Of the last frame that was tracked; null before the first, and after a problem. */
  #capturedAtMs: number | null = null;
  #isStopped = false;

  constructor(options: TrackerOptions) {
    this.#options = options;
    this.setLanes(options.lanes);
    const listener = {
      onFrame: (): boolean => this.#route?.offer() ?? false,
      onProblem: (problem: Problem | null): void => this.#report("source", problem),
    };
    this.#source = options.source === "demo"
      ? new DemoSource(listener)
      : new CameraSource(options.source, options.lanes.size, listener);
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
    return this.#players.get(person)?.follower.transform ?? null;
  }

  setLanes(lanes: Lanes): void {
    const players = this.#players;
    const [before, wasShared, isShared] = [[...players.keys()], players.size > 1, lanes.size > 1];
    for (const person of before) if (!lanes.has(person)) players.delete(person);
    for (const [person, lane] of lanes) {
      const player = players.get(person);
      if (!player) {
        const follower = new Follower(isShared);
        players.set(person, { lane, follower, framing: new Framing(person), hint: null });
        continue;
      }
      player.lane = lane;
      if (isShared === wasShared) continue;
      // Their home in the picture changes. A frame without a body keeps them from sweeping there.
      this.#options.onPose(person, player.follower.lose(), FIRST_INTERVAL_MS);
      player.follower = new Follower(isShared);
    }
    if (before.join() !== [...players.keys()].join()) this.confirmPeople();
  }

  /** Lets go of anyone who asked for a place and has been given no lane. */
  confirmPeople(): void {
    this.#supervisor?.setPeople([...this.#players.keys()]);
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
        const welcomes = this.#source instanceof CameraSource;
        const settings = { loaderUrl, files, delegate, people: this.#players.size, welcomes };
        if (thread === "worker") {
          return await WorkerEngine.open(assets.worker.url, settings, signal);
        }
        return await (await import("./model/detector.ts")).Detector.create(settings);
      };
      this.#supervisor = new Supervisor(open, (problem) => this.#report("model", problem));
      this.confirmPeople();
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
    this.#players.forEach((player, person) => {
      this.#show(person, player, null);
      this.#options.onPose(person, player.follower.lose(), FIRST_INTERVAL_MS);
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
    const { sightings, picture } = detection;
    for (const [person, player] of this.#players) {
      if (this.#isStopped) return;
      const { follower, lane, framing } = player;
      const pose = follower.update(sightings[person] ?? null, picture, lane, intervalMs, leadMs);
      this.#options.onPose(person, pose, intervalMs);
      this.#show(person, player, framing.update(detection, intervalMs));
    }
    if (!this.#isStopped) this.#options.onSeen?.(leftToRight(detection), intervalMs);
  }

  #show(person: number, player: Player, hint: Hint | null): void {
    if (hint === player.hint || this.#isStopped) return;
    player.hint = hint;
    this.#options.onHint?.(person, hint);
  }
}

/** The people who are seen, as the mirror shows them. */
function leftToRight({ sightings }: Detection): number[] {
  return sightings
    .flatMap((seen, person) => seen ? [{ person, ...middleOf(seen.landmarks, "shoulder") }] : [])
    .sort((a, b) => b.x - a.x)
    .map(({ person }) => person);
}
