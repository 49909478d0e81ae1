// Runs in the browser. Times each way from a camera's frame to its pixels at half the size.
import { shotOfFrame } from "../../../web/pose/camera/shot.ts";
import { streamFrames } from "../../../web/pose/camera/track_frames.ts";
import type { Size } from "../../../web/pose/landmarks.ts";

/** Milliseconds that each way took. They take the camera's frames in turn. */
async function timeHalving(size: Size, rounds: number) {
  const [width, height] = [size.width / 2, size.height / 2];
  const context = new OffscreenCanvas(width, height)
    .getContext("2d", { alpha: false, willReadFrequently: true })!;
  const read = (source: VideoFrame | ImageBitmap) => {
    context.drawImage(source, 0, 0, width, height);
    source.close();
    context.getImageData(0, 0, width, height);
  };
  const ways = {
    own: async (frame: VideoFrame) => (await shotOfFrame(frame, true)).close(),
    drawImage: read,
    createImageBitmap: async (frame: VideoFrame) =>
      read(await createImageBitmap(frame, { resizeWidth: width, resizeHeight: height })),
  };
  const [track] = (await navigator.mediaDevices.getUserMedia({ video: size })).getVideoTracks();
  const reader = streamFrames(track).getReader();
  const times: Record<string, number[]> = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, way] of Object.entries(ways)) {
      const frame = (await reader.read()).value!;
      const startMs = performance.now();
      await way(frame);
      (times[name] ??= []).push(performance.now() - startMs);
      frame.close();
    }
  }
  track.stop();
  return times;
}

export type TimeHalving = typeof timeHalving;
Object.assign(globalThis, { timeHalving });
