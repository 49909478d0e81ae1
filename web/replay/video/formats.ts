import type { Encoder } from "./film.ts";
import { recorderFor } from "./media_recorder.ts";

/**
 * The best way that this browser has to make a video, if it has any. H.264 with AAC comes first,
 * since every chat app takes it. For one format, WebCodecs comes first: it never drops a frame.
 */
export async function chooseEncoder(): Promise<Encoder | undefined> {
  const hasCodecs = "VideoEncoder" in globalThis && "AudioEncoder" in globalThis;
  const codecs = hasCodecs ? await import("./web_codecs.ts") : undefined;
  return await codecs?.encoderFor("avc", "aac") ??
    recorderFor("video/mp4;codecs=avc1.42E01F,mp4a.40.2") ??
    await codecs?.encoderFor("avc", "opus") ??
    await codecs?.encoderFor("vp8", "opus") ??
    recorderFor("video/webm;codecs=vp8,opus");
}
