/** Plays the film off screen in real time, and records it. A slow device drops frames. */
import { AUDIO_BITRATE, type Encoder, FRAMES_PER_SECOND, rest, VIDEO_BITRATE } from "./film.ts";

const FRAME_MS = 1000 / FRAMES_PER_SECOND;

export function recorderFor(mimeType: string): Encoder | undefined {
  if (!("MediaRecorder" in globalThis) || !MediaRecorder.isTypeSupported(mimeType)) return;

  return async (film, making) => {
    const sound = new AudioBufferSourceNode(making.audio, { buffer: film.soundtrack });
    const microphone = making.audio.createMediaStreamDestination();
    sound.connect(microphone);
    film.draw(0);
    const tracks = [...film.canvas.captureStream().getTracks(), ...microphone.stream.getTracks()];
    const recorder = new MediaRecorder(new MediaStream(tracks), {
      mimeType,
      videoBitsPerSecond: VIDEO_BITRATE,
      audioBitsPerSecond: AUDIO_BITRATE,
    });
    const parts: Blob[] = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    const stopped = new Promise((resolve) => recorder.onstop = resolve);

    recorder.start();
    try {
      sound.start();
      const startedAt = performance.now();
      for (let frame = 0; frame < film.frames;) {
        if (recorder.state === "inactive") throw new Error("The browser stopped recording");
        if (document.hidden) throw new Error("A hidden page can't be recorded");
        film.draw(frame);
        making.onProgress(frame / film.frames);
        await rest(startedAt + (frame + 1) * FRAME_MS - performance.now(), making);
        frame = Math.max(frame + 1, Math.floor((performance.now() - startedAt) / FRAME_MS));
      }
    } finally {
      if (recorder.state !== "inactive") recorder.stop();
      await stopped;
      for (const track of tracks) track.stop();
    }
    // Share sheets refuse a type that names its codecs.
    return new Blob(parts, { type: mimeType.split(";")[0] });
  };
}
