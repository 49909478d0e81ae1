/**
 * A camera's frames as a stream that a worker can read by itself. The page then neither copies a
 * frame nor stands between one and the next. Not every browser offers this.
 */

declare class MediaStreamTrackProcessor {
  constructor(options: { track: MediaStreamTrack; maxBufferSize: number });
  readonly readable: ReadableStream<VideoFrame>;
}

/** A browser whose frames don't know their rotation would lay a phone's player on their side. */
export function canStreamFrames(): boolean {
  return typeof MediaStreamTrackProcessor !== "undefined" && typeof VideoFrame !== "undefined" &&
    "rotation" in VideoFrame.prototype;
}

/** Keeps only the newest frame for whoever reads next. */
export function streamFrames(track: MediaStreamTrack): ReadableStream<VideoFrame> {
  return new MediaStreamTrackProcessor({ track, maxBufferSize: 1 }).readable;
}
