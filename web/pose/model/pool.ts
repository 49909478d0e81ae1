import type { Landmarks } from "../landmarks.ts";
import type { DelegateProbe } from "./delegate_probe.ts";
import type { Host, Look } from "./host.ts";
import type { Delegate } from "./landmarker.ts";

/** One for each of a camera's players. */
const MOST_THREADS = 4;

/**
 * How many threads may run the model at once. A core is left to the page, except of two: drawing
 * takes only a part of one. All threads would queue for the one GPU. Some browsers name no cores.
 */
export function modelThreads(cores: number | undefined, delegate: Delegate): number {
  if (delegate === "GPU" || !cores) return 1;
  return cores <= 2 ? cores : Math.min(cores - 1, MOST_THREADS);
}

/** Landmarkers, dealt out in turn to some threads. A thread is started when it gets its first. */
export class Pool {
  /** How many are ready. */
  size = 0;
  hasEmulatedGpu = false;
  readonly #threads: number;
  readonly #openHost: () => Promise<Host>;
  readonly #hosts: Host[] = [];
  #isClosed = false;

  constructor(threads: number, openHost: () => Promise<Host>) {
    this.#threads = threads;
    this.#openHost = openHost;
  }

  /** Makes landmarkers until there are `size`, on all threads at once. One call at a time. */
  async grow(size: number): Promise<void> {
    const fill = async (first: number): Promise<void> => {
      for (let eye = first; eye < size; eye += this.#threads) {
        const host = this.#hosts[eye % this.#threads] ??= await this.#openHost();
        if (this.#isClosed) return host.close();
        this.hasEmulatedGpu = await host.add();
      }
    };
    await Promise.all(Array.from({ length: this.#threads }, (_, n) => fill(this.size + n)));
    this.size = size;
  }

  look(eye: number, look: Omit<Look, "index">): Promise<Landmarks | null> {
    const index = Math.floor(eye / this.#threads);
    return this.#hosts[eye % this.#threads].look({ ...look, index });
  }

  probeDelegate(): Promise<DelegateProbe> {
    return this.#hosts[0].probeDelegate();
  }

  close(): void {
    this.#isClosed = true;
    this.#hosts.forEach((host) => host.close());
  }
}
