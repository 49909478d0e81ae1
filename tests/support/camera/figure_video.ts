import { tmpdir } from "node:os";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { BT601, halve } from "../../../web/pose/camera/halve.ts";
import { DANCE_PICTURE, DANCE_SECONDS, dancerAt } from "../../../web/pose/drawn/dance.ts";
import {
  type DrawnPerson,
  personStrokes,
  type Stroke,
  WALL,
} from "../../../web/pose/drawn/person.ts";
import type { Pixels } from "../../../web/pose/flow/patch.ts";
import type { Size } from "../../../web/pose/landmarks.ts";

export { drawnJoints, type DrawnPerson } from "../../../web/pose/drawn/person.ts";
export { dancerAt };

export interface FigureVideoOptions {
  /** How many dance side by side, unless there is a `scene`. */
  people?: number;
  /** Who is in the picture at each moment. `drawnJoints` gives their true joints. */
  scene?: (seconds: number) => DrawnPerson[];
  /** Seconds into the dance at which the video starts, so that two cameras differ. */
  offset?: number;
  seconds?: number;
  fps?: number;
  size?: Size;
}

export const SHIRTS = ["#c8402f", "#2f7fc8", "#3a9a48", "#d8a820"];

/** The demo's dancer, or several smaller ones in a row, each in a shirt of their own. */
export function dancers(people: number, seconds: number, size = DANCE_PICTURE): DrawnPerson[] {
  return Array.from({ length: people }, (_, index) => {
    const dancer = dancerAt(seconds + index / 3);
    const span = Math.min(dancer.span, 0.95 * size.width / people);
    const sway = (dancer.x - DANCE_PICTURE.width / 2) / people ** 2;
    const x = size.width * (index + 0.5) / people + sway;
    return { ...dancer, x, y: size.height * 0.55 - span * 0.3, span, shirt: SHIRTS[index] };
  });
}

/** Y, U and V as video has them (BT.601, studio range). */
function toYuv(colour: string): number[] {
  const [r, g, b] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return [
    16 + 0.257 * r + 0.504 * g + 0.098 * b,
    128 - 0.148 * r - 0.291 * g + 0.439 * b,
    128 + 0.439 * r - 0.368 * g - 0.071 * b,
  ];
}

/** One plane of a frame, with a pixel for every `step` of the picture's, anti-aliased. */
function paintPlane(strokes: Stroke[], size: Size, channel: number): Uint8Array {
  const step = channel === 0 ? 1 : 2;
  const [width, height] = [size.width / step, size.height / step];
  const plane = new Uint8Array(width * height).fill(toYuv(WALL)[channel]);
  for (const stroke of strokes) {
    const value = toYuv(stroke.colour)[channel];
    const [x0, y0, radius] = [stroke.from.x / step, stroke.from.y / step, stroke.radius / step];
    const [dx, dy] = [stroke.to.x / step - x0, stroke.to.y / step - y0];
    const first = (start: number, run: number) =>
      Math.max(0, Math.floor(start + Math.min(run, 0) - radius - 1));
    const right = Math.min(width, x0 + Math.max(dx, 0) + radius + 1);
    const bottom = Math.min(height, y0 + Math.max(dy, 0) + radius + 1);
    for (let y = first(y0, dy); y < bottom; y++) {
      for (let x = first(x0, dx); x < right; x++) {
        const px = x + 0.5 - x0, py = y + 0.5 - y0;
        const along = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
        const ox = px - along * dx, oy = py - along * dy;
        const cover = Math.min(1, radius + 0.5 - Math.sqrt(ox * ox + oy * oy));
        if (cover > 0) plane[y * width + x] += (value - plane[y * width + x]) * cover;
      }
    }
  }
  return plane;
}

/** A frame of drawn people as the patches get it from a camera: at half its size. */
export function halvedFigures(people: DrawnPerson[], size = DANCE_PICTURE): Pixels {
  const strokes = people.flatMap(personStrokes);
  const [width, height] = [size.width / 2, size.height / 2];
  const area = width * height;
  const planes = [[0, size.width], [4 * area, width], [5 * area, width]]
    .map(([offset, stride]) => ({ offset, stride }));
  const [bytes, data] = [new Uint8Array(6 * area), new Uint8ClampedArray(4 * area)];
  planes.forEach(({ offset }, channel) => bytes.set(paintPlane(strokes, size, channel), offset));
  halve(bytes, planes, { ...BT601, isFullRange: false }, data, width);
  return { width, height, data };
}

/**
 * The path of a `.y4m` file of drawn people, for Chromium's fake camera. By default it is the
 * demo's dance, which loops without a seam. Files are kept in the temporary folder by content.
 */
export async function figureVideo(options: FigureVideoOptions = {}): Promise<string> {
  const { people = 1, offset = 0, seconds = DANCE_SECONDS, fps = 30 } = options;
  const size = options.size ?? DANCE_PICTURE;
  const scene = options.scene ?? ((time: number) => dancers(people, time, size));
  const frames = Array.from(
    { length: Math.round(seconds * fps) },
    (_, frame) => scene(offset + frame / fps).flatMap(personStrokes),
  );
  const header = `YUV4MPEG2 W${size.width} H${size.height} F${fps}:1 Ip A1:1 C420jpeg\n`;
  const hash = createHash("sha256").update(header + JSON.stringify(frames)).digest("hex");
  const path = join(tmpdir(), `aloft-figure-${hash.slice(0, 16)}.y4m`);
  if (existsSync(path)) return path;

  const encoder = new TextEncoder();
  function* chunks() {
    yield encoder.encode(header);
    for (const strokes of frames) {
      yield encoder.encode("FRAME\n");
      for (const channel of [0, 1, 2]) yield paintPlane(strokes, size, channel);
    }
  }
  const draft = `${path}.${crypto.randomUUID()}`;
  await Deno.writeFile(draft, ReadableStream.from(chunks()));
  await Deno.rename(draft, path);
  return path;
}
