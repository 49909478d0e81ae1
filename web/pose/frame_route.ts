import { grabFrame } from "./camera/grab_frame.ts";
import type { Source } from "./camera/source.ts";
import { canStreamFrames } from "./camera/track_frames.ts";
import { FramePump } from "./frame_pump.ts";
import type { Detection } from "./model/detector.ts";
import type { Supervisor } from "./model/supervisor.ts";

/** Requests that wait in the worker, so that it goes from frame to frame while the page is busy. */
const ASKED_AHEAD = 3;

/** Requests in a row that got no frame though the picture moved, after which the page copies them. */
const MAX_MISSES = 2 * ASKED_AHEAD;

/** How frames reach the model: the worker reads the camera where it can, or the page hands it copies. */
export class FrameRoute {
  readonly #source: Source;
  readonly #supervisor: Supervisor;
  readonly #deliver: (detection: Detection) => void;
  readonly #pump = new FramePump((atMs) => this.#copy(atMs), () => performance.now());
  #asked = 0;
  #misses = canStreamFrames() ? 0 : MAX_MISSES;

  constructor(source: Source, supervisor: Supervisor, deliver: (detection: Detection) => void) {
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
    const { isReady, path } = this.#supervisor;
    if (!isReady) return false;
    const copies = !track || path.thread === "page" || this.#misses >= MAX_MISSES;
    if (copies) this.#pump.offer();
    else while (this.#asked < ASKED_AHEAD) this.#ask(track);
    return copies;
  }

  async #ask(track: MediaStreamTrack): Promise<void> {
    this.#asked++;
    const detection = await this.#supervisor.detectNext(track);
    this.#asked--;
    this.#misses = detection ? 0 : this.#misses + 1;
    if (detection) this.#deliver(detection);
  }

  async #copy(capturedAtMs: number): Promise<void> {
    const frame = await grabFrame(this.#source.picture);
    const detection = frame && await this.#supervisor.detect(frame, capturedAtMs);
    if (detection) this.#deliver(detection);
  }
}
