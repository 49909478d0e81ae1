import { execFileSync } from "node:child_process";
import { programPath } from "../programs.ts";

const run = (program: "ffmpeg" | "ffprobe", path: string, args: string) =>
  execFileSync(programPath(program), ["-v", "error", "-i", path, ...args.split(" ")], {
    maxBuffer: 1 << 26,
  });

/** Pixels of the thumbnails that are measured. */
const WIDTH = 64;
const HEIGHT = 36;
const RATE = 8000;

function chunks<T extends Uint8Array | Float32Array>(all: T, size: number): number[][] {
  const count = Math.floor(all.length / size);
  return Array.from({ length: count }, (_, at) => [...all.subarray(at * size, (at + 1) * size)]);
}

/** What ffprobe says of each stream of a video or a picture. */
export function streamsOf(path: string) {
  return JSON.parse(run("ffprobe", path, "-count_packets -show_streams -of json").toString())
    .streams;
}

/** Grey thumbnails, from 0 to 255: one for each second. */
export function thumbnailsOf(path: string): number[][] {
  const args = `-vf fps=1,scale=${WIDTH}:${HEIGHT} -pix_fmt gray -f rawvideo -`;
  return chunks(run("ffmpeg", path, args), WIDTH * HEIGHT);
}

/** The loudness of each whole second, in dBFS. */
export function loudnessOf(path: string): number[] {
  const bytes = new Uint8Array(run("ffmpeg", path, `-ac 1 -ar ${RATE} -f f32le -`));
  return chunks(new Float32Array(bytes.buffer), RATE).map((samples) =>
    10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / RATE)
  );
}
