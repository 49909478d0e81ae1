/**
 * A camera's frames as a stream that a worker can read by itself. The page then neither copies a
 * frame nor stands between one and the next. Not every browser offers this.
 */

declare class MediaStreamTrackProcessor {
  constructor(options: { track: MediaStreamTrack; maxBufferSize: number });
  readonly readable: ReadableStream<VideoFrame>;
}

/** Milliseconds to wait for a frame. A camera that is muted sends none, and that is no failure. */
const PATIENCE_MS = 1000;

/** A browser whose frames don't know their rotation would lay a phone's player on their side. */
export function canStreamFrames(): boolean {
  return typeof MediaStreamTrackProcessor !== "undefined" && typeof VideoFrame !== "undefined" &&
    "rotation" in VideoFrame.prototype;
}

/** Keeps only the newest frame for whoever reads next. */
export function streamFrames(track: MediaStreamTrack): ReadableStream<VideoFrame> {
  return new MediaStreamTrackProcessor({ track, maxBufferSize: 1 }).readable;
}

/** The worker's end of such a stream. */
export class FrameReader {
  readonly #reader: ReadableStreamDefaultReader<VideoFrame>;
  #reading: Promise<ReadableStreamReadResult<VideoFrame>> | undefined;

  constructor(frames: ReadableStream<VideoFrame>) {
    this.#reader = frames.getReader();
  }

  /** An upright copy of the newest frame that has not been taken, or null if none comes. */
  async take(): Promise<{ bitmap: ImageBitmap; stampMs: number } | null> {
    let timer: number | undefined;
    const late = new Promise<undefined>((resolve) => timer = setTimeout(resolve, PATIENCE_MS));
    const result = await Promise.race([this.#reading ??= this.#reader.read(), late]);
    clearTimeout(timer);
    if (result) this.#reading = undefined;
    const frame = result?.value;
    if (!frame) return null;
    try {
      return { bitmap: await createImageBitmap(frame), stampMs: frame.timestamp / 1000 };
    } finally {
      frame.close();
    }
  }

  close(): void {
    this.#reader.cancel().catch(() => {});
  }
}
