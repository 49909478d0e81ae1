import { BT601, BT709, halve } from "./halve.ts";

/** Milliseconds to wait for a frame. A camera that is muted sends none, and that is no failure. */
const PATIENCE_MS = 1000;

/** An upright copy of a camera's frame. */
export interface Shot {
  readonly bitmap: ImageBitmap;
  readonly stampMs: number;
  /** The camera's pixels to one of the bitmap's, each way. */
  readonly shrunk: number;
}

/** The worker's end of a stream of frames. */
export class FrameReader {
  readonly #reader: ReadableStreamDefaultReader<VideoFrame>;
  #reading: Promise<ReadableStreamReadResult<VideoFrame>> | undefined;
  #planes = new Uint8Array();
  #half: ImageData | undefined;

  constructor(frames: ReadableStream<VideoFrame>) {
    this.#reader = frames.getReader();
  }

  /** The newest frame that has not been taken, or null if none comes. */
  async take(mayHalve: boolean): Promise<Shot | null> {
    const frame = await this.#next();
    if (!frame) return null;
    try {
      const stampMs = frame.timestamp / 1000;
      const half = mayHalve && isPlain(frame) && await this.#halve(frame).catch(() => undefined);
      const bitmap = await (half ? createImageBitmap(half) : uprightCopy(frame));
      return { bitmap, stampMs, shrunk: half ? 2 : 1 };
    } finally {
      frame.close();
    }
  }

  close(): void {
    this.#reader.cancel().catch(() => {});
  }

  async #next(): Promise<VideoFrame | undefined> {
    let timer: number | undefined;
    const late = new Promise<undefined>((resolve) => timer = setTimeout(resolve, PATIENCE_MS));
    const result = await Promise.race([this.#reading ??= this.#reader.read(), late]);
    clearTimeout(timer);
    if (result) this.#reading = undefined;
    return result?.value;
  }

  async #halve(frame: VideoFrame): Promise<ImageData> {
    const [width, height] = [frame.displayWidth / 2, frame.displayHeight / 2];
    const size = frame.allocationSize();
    if (this.#planes.length !== size) this.#planes = new Uint8Array(size);
    if (this.#half?.width !== width || this.#half.height !== height) {
      this.#half = new ImageData(width, height);
    }
    const layout = await frame.copyTo(this.#planes);
    const { matrix, fullRange } = frame.colorSpace;
    const mix = { ...matrix === "bt709" ? BT709 : BT601, isFullRange: fullRange === true };
    halve(this.#planes, layout, mix, this.#half.data, width);
    return this.#half;
  }
}

/** With no GPU compositing, Chromium squashes a rotated frame into its size before the rotation. */
function uprightCopy(frame: VideoFrame): Promise<ImageBitmap> {
  const size = { resizeWidth: frame.displayWidth, resizeHeight: frame.displayHeight };
  return createImageBitmap(frame, size);
}

/** Whether a frame is shown just as its planes lie, and they are of a kind that can be halved. */
function isPlain(frame: VideoFrame & { rotation?: number; flip?: boolean }): boolean {
  const { format, rotation, flip, visibleRect, displayWidth, displayHeight } = frame;
  return (format === "I420" || format === "NV12") && !rotation && !flip &&
    visibleRect?.width === displayWidth && visibleRect.height === displayHeight &&
    (displayWidth | displayHeight) % 2 === 0;
}
