/** Encodes frame by frame, as fast or as slowly as the device can. Mediabunny writes the file. */
import {
  AudioBufferSource,
  BufferTarget,
  canEncodeAudio,
  canEncodeVideo,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";
import {
  AUDIO_BITRATE,
  type Encoder,
  FRAMES_PER_SECOND,
  rest,
  VIDEO_BITRATE,
  VIDEO_HEIGHT,
  VIDEO_WIDTH,
} from "./film.ts";

/** Milliseconds of work between rests. */
const STINT_MS = 30;
/** Milliseconds between frames while a round is on, so that play keeps its own frames. */
const BUSY_REST_MS = 100;

export async function encoderFor(
  videoCodec: "avc" | "vp8",
  audioCodec: "aac" | "opus",
): Promise<Encoder | undefined> {
  const picture = { width: VIDEO_WIDTH, height: VIDEO_HEIGHT, bitrate: VIDEO_BITRATE };
  if (!await canEncodeVideo(videoCodec, picture)) return undefined;
  if (!await canEncodeAudio(audioCodec, { bitrate: AUDIO_BITRATE })) return undefined;

  return async (film, making) => {
    // With its index first, a chat app can show the video before it has all arrived.
    const format = videoCodec === "avc"
      ? new Mp4OutputFormat({ fastStart: "in-memory" })
      : new WebMOutputFormat();
    const output = new Output({ format, target: new BufferTarget() });
    const video = new CanvasSource(film.canvas, { codec: videoCodec, bitrate: VIDEO_BITRATE });
    const audio = new AudioBufferSource({ codec: audioCodec, bitrate: AUDIO_BITRATE });
    output.addVideoTrack(video, { frameRate: FRAMES_PER_SECOND });
    output.addAudioTrack(audio);
    try {
      await output.start();
      await audio.add(film.soundtrack);
      audio.close();
      for (let frame = 0, restedAt = 0; frame < film.frames; frame++) {
        film.draw(frame);
        await video.add(frame / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
        // A hidden page has nothing to draw, and its timers fire only once a second.
        if (document.hidden) continue;
        if (!making.isBusy() && performance.now() - restedAt < STINT_MS) continue;
        making.onProgress(frame / film.frames);
        await rest(making.isBusy() ? BUSY_REST_MS : 0, making);
        restedAt = performance.now();
      }
    } catch (error) {
      await output.cancel();
      throw error;
    }
    await output.finalize();
    return new Blob([output.target.buffer!], { type: format.mimeType });
  };
}
