import { grabFrame } from "./camera/grab_frame.ts";
import type { Source } from "./camera/source.ts";
import { canStreamFrames } from "./camera/track_frames.ts";
import type { Finding } from "./model/engine.ts";
import type { Supervisor } from "./model/supervisor.ts";

/** Requests that wait in the worker, so that it goes from frame to frame while the page is busy. */
const ASKED_AHEAD = 3;

/** Requests in a row that got no frame though the picture moved, after which the page copies them. */
const MAX_MISSES = 2 * ASKED_AHEAD;

/** Copies on their way to the worker. Frames beyond these are dropped, so that there is no backlog. */
const MAX_COPIES = 2;

/** How frames reach the model: the worker reads the camera where it can, or the page hands it copies. */
export class FrameRoute {
  readonly #source: Source;
  readonly #supervisor: Supervisor;
  readonly #deliver: (finding: Finding) => void;
  #canStream = canStreamFrames();
  #asked = 0;
  #misses = 0;
  #copies = 0;

  constructor(source: Source, supervisor: Supervisor, deliver: (finding: Finding) => void) {
    this.#source = source;
    this.#supervisor = supervisor;
    this.#deliver = deliver;
  }

  /**
   * The picture has changed. Nothing is asked for without this, so a hidden page is not tracked.
   * Says whether the page copies the frames, and so should hear of each at once.
   */
  offer(): boolean {
    const { track } = this.#source;
    if (!this.#supervisor.isReady) return false;
    while (this.#asked < ASKED_AHEAD) this.#ask();
    if (track && this.#canStream) {
      this.#canStream = this.#misses < MAX_MISSES && this.#supervisor.watch(track);
      if (this.#canStream) return false;
    }
    if (this.#copies < MAX_COPIES) this.#copy();
    return true;
  }

  async #ask(): Promise<void> {
    this.#asked++;
    const finding = await this.#supervisor.detectNext();
    this.#asked--;
    this.#misses = finding ? 0 : this.#misses + 1;
    if (finding) this.#deliver(finding);
  }

  async #copy(): Promise<void> {
    const capturedAtMs = performance.now();
    this.#copies++;
    const frame = await grabFrame(this.#source.picture);
    if (frame) await this.#supervisor.show(frame, capturedAtMs);
    this.#copies--;
  }
}
