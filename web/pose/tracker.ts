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
import type { Finding, Glimpse } from "./model/engine.ts";
import { type OpenEngine, type Path, Supervisor } from "./model/supervisor.ts";
import { DelayMeter } from "./motion/delay_meter.ts";
import { type Problem, toProblem } from "./problem.ts";
import { Follower } from "./retarget/follower.ts";
import { Strain } from "./strain.ts";
import { WorkerEngine } from "./threads/worker_engine.ts";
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
  /** Of the frame that their last pose came from. */
  stampMs: number;
}

/** From a camera to each player's pose in the arena. It starts at once, and runs until `stop`. */
export class Tracker {
  readonly #options: TrackerOptions;
  readonly #source: Source;
  /** By person. */
  readonly #players = new Map<number, Player>();
  readonly #delays = { model: new DelayMeter(), patches: new DelayMeter() };
  readonly #strain = new Strain();
  readonly #problems: Record<"source" | "model", Problem | null> = { source: null, model: null };
  #supervisor: Supervisor | null = null;
  #route: FrameRoute | null = null;
  /** Of the last frame that was tracked; null before the first, and after a problem. */
  #capturedAtMs: number | null = null;
  #isIdle = false;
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
        const framing = new Framing(person);
        players.set(person, { lane, follower, framing, hint: null, stampMs: Infinity });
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
    this.#supervisor?.direct({ people: [...this.#players.keys()] });
  }

  /** Says whether nothing is at stake, as in the lobby. The model then runs less often. */
  setIdle(isIdle: boolean): void {
    if (isIdle !== this.#isIdle) this.#supervisor?.direct({ isIdle });
    this.#isIdle = isIdle;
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
        if (thread === "page") {
          return await (await import("./threads/page_engine.ts")).open(settings);
        }
        const onGlimpse = (glimpse: Glimpse): void => this.#deliverGlimpse(glimpse);
        return await WorkerEngine.open(assets.worker.url, settings, signal, onGlimpse);
      };
      this.#supervisor = new Supervisor(open, (problem) => this.#report("model", problem));
      this.#supervisor.direct({ isIdle: this.#isIdle });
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
      player.stampMs = Infinity;
      this.#show(person, player, null);
      this.#options.onPose(person, player.follower.lose(), FIRST_INTERVAL_MS);
    });
  }

  #deliver(finding: Finding): void {
    if (this.#isStopped || this.#problem !== null) return;
    const isFirst = this.#capturedAtMs === null;
    const intervalMs = intervalBetween(this.#capturedAtMs ?? Infinity, finding.stampMs);
    this.#capturedAtMs = finding.stampMs;
    this.#strain.note(finding.tookMs);
    const leadMs = this.#leadMs(this.#delays.model, finding, intervalMs);
    if (isFirst) this.#options.onReady?.();
    for (const [person, player] of this.#players) {
      if (this.#isStopped) return;
      // Where the model corrects the patches, its frame may be older than their last.
      const sinceMs = intervalBetween(player.stampMs, finding.stampMs, intervalMs);
      if (!finding.overtaken[person]) this.#move(person, player, finding, sinceMs, leadMs);
      this.#show(person, player, player.framing.update(finding, intervalMs));
    }
    if (!this.#isStopped) this.#options.onSeen?.(leftToRight(finding), intervalMs);
  }

  #deliverGlimpse(glimpse: Glimpse): void {
    if (this.#capturedAtMs === null) return;
    const seen = [...this.#players].filter(([person]) => glimpse.sightings[person]);
    if (seen.length === 0) return;
    const intervals = seen.map(([, player]) => intervalBetween(player.stampMs, glimpse.stampMs));
    const leadMs = this.#leadMs(this.#delays.patches, glimpse, Math.min(...intervals));
    seen.forEach(([person, player], index) => {
      if (!this.#isStopped) this.#move(person, player, glimpse, intervals[index], leadMs);
    });
  }

  #leadMs(meter: DelayMeter, frame: Glimpse, intervalMs: number): number {
    const delayMs = meter.update(frame, intervalMs, performance.now());
    return this.#options.leadMs?.(delayMs) ?? delayMs;
  }

  #move(person: number, player: Player, frame: Glimpse, intervalMs: number, leadMs: number): void {
    const sighting = frame.sightings[person] ?? null;
    const pose = player.follower.update(sighting, frame.picture, player.lane, intervalMs, leadMs);
    player.stampMs = frame.stampMs;
    this.#options.onPose(person, pose, intervalMs);
  }

  #show(person: number, player: Player, hint: Hint | null): void {
    if (hint === player.hint || this.#isStopped) return;
    player.hint = hint;
    this.#options.onHint?.(person, hint);
  }
}

/** Milliseconds from one frame to another, or `otherwise` if that is no later. */
function intervalBetween(fromMs: number, toMs: number, otherwise = FIRST_INTERVAL_MS): number {
  return toMs > fromMs ? clamp(toMs - fromMs, LEAST_INTERVAL_MS, MOST_INTERVAL_MS) : otherwise;
}

/** The people who are seen, as the mirror shows them. */
function leftToRight({ sightings }: Detection): number[] {
  return sightings
    .flatMap((seen, person) => seen ? [{ person, ...middleOf(seen.landmarks, "shoulder") }] : [])
    .sort((a, b) => b.x - a.x)
    .map(({ person }) => person);
}
