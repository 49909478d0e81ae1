/** Runs in a page before its own script, and watches it from outside: Aloft's and the bare one's. */
import { PAPER } from "../../../web/render/canvas/palette.ts";
import { PoseCounter } from "./pose_counter.ts";
import type { Sample, Swing } from "./swings.ts";

declare class MediaStreamTrackProcessor {
  constructor(options: { track: MediaStreamTrack; maxBufferSize: number });
  readonly readable: ReadableStream<VideoFrame>;
}

/** Units. Only limbs are stroked this wide, and only this device's own in white. */
const LIMB_WIDTH = 30;

class Probe extends PoseCounter {
  video: HTMLVideoElement | undefined;
  samples: Sample[] = [];

  /** Poses and updates a second, when each swing began in the camera, and where the hand was over time. */
  async follow(seconds: number) {
    const [poses, updates, startMs] = [this.poses, this.updates, performance.now()];
    this.samples = [];
    const stopWatching = this.#watchDrawing();
    const swings = await this.#watchLamp(startMs + seconds * 1000);
    stopWatching();
    const perSecond = (count: number) => count / (performance.now() - startMs) * 1000;
    const [rate, updateRate] = [this.poses - poses, this.updates - updates].map(perSecond);
    return { rate, updateRate, swings, samples: this.samples };
  }

  /**
   * Reads the lamp in every frame of the camera. Swings are timed by the camera's own stamps, so
   * that a busy page, which gets its frames late, does not seem the quicker for it.
   */
  async #watchLamp(untilMs: number): Promise<Swing[]> {
    const track = (this.video!.srcObject as MediaStream).getVideoTracks()[0].clone();
    const pixels = new Uint8Array(16);
    const changes: Swing[] = [];
    let offsetMs = Infinity;
    for await (const frame of new MediaStreamTrackProcessor({ track, maxBufferSize: 3 }).readable) {
      const atMs = frame.timestamp / 1000;
      offsetMs = Math.min(offsetMs, performance.now() - atMs);
      await frame.copyTo(pixels, { rect: { x: 6, y: 6, width: 2, height: 2 } });
      frame.close();
      const isUp = pixels[1] > 128;
      if (isUp !== changes.at(-1)?.isUp) changes.push({ atMs, isUp });
      if (performance.now() > untilMs) break;
    }
    track.stop();
    return changes.slice(1).map(({ atMs, isUp }) => ({ atMs: atMs + offsetMs, isUp }));
  }

  /** Samples the leftmost end of my drawn limbs, which is my left hand, as each frame is done. */
  #watchDrawing() {
    const { prototype } = CanvasRenderingContext2D;
    const { lineTo } = prototype;
    let leftmost: { x: number; y: number } | undefined;
    const finishFrame = () => {
      this.samples.push({ atMs: performance.now(), y: leftmost!.y });
      leftmost = undefined;
    };
    prototype.lineTo = function (x, y) {
      lineTo.call(this, x, y);
      if (this.lineWidth < LIMB_WIDTH || this.strokeStyle !== PAPER) return;
      if (!leftmost) queueMicrotask(finishFrame);
      if (!leftmost || x < leftmost.x) leftmost = { x, y };
    };
    return () => void (prototype.lineTo = lineTo);
  }
}

export type { Probe };

const probe = new Probe();
const { play } = HTMLVideoElement.prototype;
HTMLVideoElement.prototype.play = function () {
  probe.video ??= this;
  return play.call(this);
};
Object.assign(globalThis, {
  probe,
  Worker: class extends Worker {
    constructor(url: string, options: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", ({ data }) => probe.count(data));
    }
  },
});
