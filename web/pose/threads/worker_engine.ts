import { streamFrames } from "../camera/track_frames.ts";
import type { DelegateProbe } from "../model/delegate_probe.ts";
import type { DetectorSettings } from "../model/detector.ts";
import type { Engine, Finding, Glimpse, Orders } from "../model/engine.ts";
import { WorkerClient } from "./calls.ts";
import type { CameraApi } from "./camera_worker.ts";

/** The page's end of the workers, for which drawing never waits. */
export class WorkerEngine implements Engine {
  hasEmulatedGpu = false;
  readonly #client: WorkerClient<CameraApi, Glimpse>;
  #track: MediaStreamTrack | undefined;

  private constructor(url: string, onGlimpse?: (glimpse: Glimpse) => void) {
    this.#client = new WorkerClient(url, "aloft-camera", onGlimpse);
  }

  /** Aborting `signal` ends the workers at once, even while they start. */
  static async open(
    url: string,
    settings: DetectorSettings,
    signal: AbortSignal,
    onGlimpse?: (glimpse: Glimpse) => void,
  ): Promise<Engine> {
    const engine = new WorkerEngine(url, onGlimpse);
    const close = (): void => engine.close();
    signal.addEventListener("abort", close);
    try {
      engine.hasEmulatedGpu = await engine.#client.call("open", [settings]);
      return engine;
    } catch (error) {
      close();
      throw error;
    } finally {
      signal.removeEventListener("abort", close);
    }
  }

  async probeDelegate(): Promise<DelegateProbe> {
    return await this.#client.call("probeDelegate", []);
  }

  direct(orders: Orders): void {
    // A worker that has failed fails the next frame too, and is replaced then.
    this.#client.call("direct", [orders]).catch(() => {});
  }

  async show(frame: ImageBitmap, stampMs: number): Promise<void> {
    await this.#client.call("show", [frame, stampMs], [frame]);
  }

  watch(track: MediaStreamTrack): boolean {
    if (track === this.#track) return true;
    try {
      const frames = streamFrames(track);
      this.#client.call("watch", [frames], [frames]).catch(() => {});
    } catch {
      return false;
    }
    this.#track = track;
    return true;
  }

  detectNext(): Promise<Finding | null> {
    return this.#client.call("detectNext", []);
  }

  close(): void {
    this.#client.close();
  }
}
