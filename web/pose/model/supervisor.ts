import { type Problem, toProblem } from "../problem.ts";
import type { Detection } from "./detector.ts";
import type { Engine, Finding, Orders } from "./engine.ts";
import type { Delegate } from "./landmarker.ts";

/** Where and how the model runs. */
export interface Path {
  readonly thread: "worker" | "page";
  readonly delegate: Delegate;
}

export type OpenEngine = (path: Path, signal: AbortSignal) => Promise<Engine>;

const WORKER_CPU: Path = { thread: "worker", delegate: "CPU" };
const WORKER_GPU: Path = { thread: "worker", delegate: "GPU" };
const PAGE_CPU: Path = { thread: "page", delegate: "CPU" };

/** The GPU also draws the arena, so it takes over only if it needs this share of the CPU's time. */
const GPU_MUST_BEAT = 0.8;

/** Failures in a row after which a thread is given up. */
const MAX_FAILURES = 3;

/** Frames that an engine must get through for earlier failures to be forgiven. */
const HEALTHY_FRAMES = 60;

/** Frames over which the GPU is timed in play, and how much slower than the CPU it may be. */
const GPU_REVIEW_FRAMES = 90;
const GPU_SLACK = 2;

/**
 * Keeps one working engine. Play starts on the CPU, which works everywhere, while the GPU is tried
 * beside it. An engine that fails is replaced, and the page's own thread is the last resort.
 */
export class Supervisor {
  path = WORKER_CPU;
  readonly #open: OpenEngine;
  readonly #onProblem: (problem: Problem) => void;
  readonly #life = new AbortController();
  #engine: Engine | null = null;
  #orders: Orders = {};
  #failures = 0;
  #frames = 0;
  #cpuFrameMs = Infinity;
  #slowFrames = 0;

  constructor(open: OpenEngine, onProblem: (problem: Problem) => void) {
    this.#open = open;
    this.#onProblem = onProblem;
  }

  get isReady(): boolean {
    return this.#engine !== null;
  }

  /** Resolves once the delegate is settled. Frames are taken before that. */
  async start(): Promise<void> {
    await this.#run(WORKER_CPU, true);
    if (this.#cpuFrameMs < Infinity) await this.#tryGpu();
  }

  /** Takes over the camera's newest frame, which is dropped while an engine is replaced. */
  async show(frame: ImageBitmap, stampMs: number): Promise<void> {
    if (this.#engine === null) frame.close();
    await this.#ask((engine) => engine.show(frame, stampMs));
  }

  /** Has the engine read a camera by itself, and says whether it can. */
  watch(track: MediaStreamTrack): boolean {
    return this.#engine?.watch?.(track) ?? false;
  }

  /** Null means that no frame came, or that the engine failed and is being replaced. */
  detectNext(): Promise<Finding | null> {
    return this.#ask(async (engine) => {
      const finding = await engine.detectNext();
      if (finding && engine === this.#engine) this.#review(finding);
      return finding;
    });
  }

  /** Passes orders to this engine, and to any that replaces it. */
  direct(orders: Orders): void {
    this.#orders = { ...this.#orders, ...orders };
    this.#engine?.direct(orders);
  }

  close(): void {
    this.#life.abort();
    this.#use(null, this.path);
  }

  async #ask<Answer>(ask: (engine: Engine) => Answer | Promise<Answer>): Promise<Answer | null> {
    const engine = this.#engine;
    if (engine === null) return null;
    try {
      return await ask(engine);
    } catch (error) {
      if (engine === this.#engine) this.#recover(error);
      return null;
    }
  }

  #use(engine: Engine | null, path: Path): void {
    this.#engine?.close();
    this.#engine = engine;
    this.path = path;
    this.#frames = this.#slowFrames = 0;
    engine?.direct(this.#orders);
    if (engine !== null && this.#life.signal.aborted) this.#use(null, path);
  }

  async #run(path: Path, timeIt = false): Promise<void> {
    this.#use(null, path);
    let engine: Engine | undefined;
    try {
      engine = await this.#open(path, this.#life.signal);
      if (timeIt && !engine.hasEmulatedGpu) {
        this.#cpuFrameMs = (await engine.probeDelegate()).frameMs;
      }
      this.#use(engine, path);
    } catch (error) {
      engine?.close();
      await this.#giveUpThread(error);
    }
  }

  async #giveUpThread(error: unknown): Promise<void> {
    if (this.#life.signal.aborted) return;
    this.#failures = 0;
    if (this.path.thread === "worker") return await this.#run(PAGE_CPU);
    this.#use(null, this.path);
    this.#onProblem(toProblem(error, "model"));
  }

  #recover(error: unknown): void {
    if (++this.#failures >= MAX_FAILURES) this.#giveUpThread(error);
    else this.#run({ ...this.path, delegate: "CPU" });
  }

  async #tryGpu(): Promise<void> {
    const rival = this.#engine;
    if (rival === null) return;
    let engine: Engine | undefined;
    try {
      engine = await this.#open(WORKER_GPU, this.#life.signal);
      const { correct, frameMs } = await engine.probeDelegate();
      const wins = correct && frameMs < GPU_MUST_BEAT * this.#cpuFrameMs;
      if (wins && rival === this.#engine) return this.#use(engine, WORKER_GPU);
    } catch {
      // A GPU that can't run the model has lost the comparison.
    }
    engine?.close();
  }

  /** A GPU that won on the drawn figure can still fall behind once it is hot or busy drawing. */
  #review({ sightings, tookMs }: Detection): void {
    if (++this.#frames === HEALTHY_FRAMES) this.#failures = 0;
    if (this.path.delegate !== "GPU" || sightings.includes(null)) return;
    const isSlow = tookMs > GPU_SLACK * this.#cpuFrameMs * sightings.length;
    this.#slowFrames = Math.max(0, this.#slowFrames + (isSlow ? 1 : -1));
    if (this.#slowFrames >= GPU_REVIEW_FRAMES) this.#run(WORKER_CPU);
  }
}
