import { streamFrames } from "../camera/track_frames.ts";
import { Problem } from "../problem.ts";
import type { DelegateProbe } from "./delegate_probe.ts";
import type { Detection, DetectorSettings } from "./detector.ts";
import type { Engine } from "./engine.ts";
import type { WorkerReply, WorkerRequest } from "./worker_messages.ts";

/** Milliseconds after which a silent worker counts as dead. An old phone starts in a third of it. */
const PATIENCE_MS = 45_000;

interface Call {
  resolve(value: unknown): void;
  reject(problem: Problem): void;
  readonly timer: ReturnType<typeof setTimeout>;
}

/** A detector in a worker of its own, so that drawing never waits for it. */
export class WorkerEngine implements Engine {
  hasEmulatedGpu = false;
  readonly #worker: Worker;
  readonly #calls: Call[] = [];
  #track: MediaStreamTrack | undefined;

  private constructor(url: string) {
    this.#worker = new Worker(url, { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      const call = this.#calls.shift();
      clearTimeout(call?.timer);
      if ("value" in data) call?.resolve(data.value);
      else call?.reject(new Problem(data.problem, data.message));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#abandonCalls(event.message || "its script did not load");
    };
    this.#worker.onmessageerror = () => this.#abandonCalls("its answer could not be read");
  }

  /** Aborting `signal` ends the worker at once, even while it starts. */
  static async open(url: string, settings: DetectorSettings, signal: AbortSignal): Promise<Engine> {
    const engine = new WorkerEngine(url);
    const close = (): void => engine.close();
    signal.addEventListener("abort", close);
    try {
      engine.hasEmulatedGpu = await engine.#call({ call: "open", settings });
      return engine;
    } catch (error) {
      close();
      throw error;
    } finally {
      signal.removeEventListener("abort", close);
    }
  }

  probeDelegate(): Promise<DelegateProbe> {
    return this.#call({ call: "probe" });
  }

  setPeople(people: readonly number[]): void {
    // A worker that has failed fails the next frame too, and is replaced then.
    this.#call({ call: "setPeople", people }).catch(() => {});
  }

  detect(frame: ImageBitmap, stampMs: number): Promise<Detection> {
    return this.#call({ call: "detect", frame, stampMs }, [frame]);
  }

  async detectNext(track: MediaStreamTrack): Promise<Detection | null> {
    if (track === this.#track) return await this.#call({ call: "detectNext" });
    let answer: Promise<Detection | null>;
    try {
      const frames = streamFrames(track);
      answer = this.#call({ call: "detectNext", frames }, [frames]);
    } catch {
      return null;
    }
    this.#track = track;
    return await answer;
  }

  /** Ending the worker frees all of the model's memory, which closing a landmarker does not. */
  close(): void {
    this.#worker.terminate();
    this.#abandonCalls("it was closed");
  }

  #call<Value>(request: WorkerRequest, transfer: Transferable[] = []): Promise<Value> {
    this.#worker.postMessage(request, transfer);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#abandonCalls("it does not answer"), PATIENCE_MS);
      this.#calls.push({ resolve, reject, timer });
    });
  }

  #abandonCalls(why: string): void {
    for (const { reject, timer } of this.#calls.splice(0)) {
      clearTimeout(timer);
      reject(new Problem("model", `Cannot use the pose worker: ${why}`));
    }
  }
}
