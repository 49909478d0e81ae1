/** Block matching: finds where a small disc of one picture has gone in the next. */
import { clamp } from "../../../shared/physics/clamp.ts";
import type { Point, Size } from "../landmarks.ts";

/** RGBA, as in an `ImageData`. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
}

/** In pixels: the disc, the move that is expected of it, and how far from that to search. */
export interface Search {
  readonly centre: Point;
  readonly radius: number;
  readonly guess: Point;
  readonly reach: number;
}

/** Samples from the disc's centre to its rim, however large it is. */
const RINGS = 5;

/** A difference is the sum of those in red, green and blue. This is the most that a match may have. */
const MOST_DIFFERENCE = 70;

/** A difference that is only the camera's noise, so that nothing better is searched for. */
const NOISE = 9;

/** The difference that a radius from the guess counts as. It settles ties along a plain limb. */
const PULL = 3;

/**
 * Samples count less as they differ from the centre, by a factor of e for this difference and down
 * to the least weight. A hand then outweighs the wall that stands still behind it.
 */
const LIKENESS = 40;
const LEAST_WEIGHT = 0.1;

/** Radii by which a match, when followed back, may miss where it came from. */
const ROUND_TRIP = 0.6;

/** The points of a square grid that lie in a disc, nearest to its centre first. */
function disc(radius: number): readonly Point[] {
  const line = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return line.flatMap((y) => line.map((x) => ({ x, y })))
    .filter(({ x, y }) => x * x + y * y <= radius * (radius + 1))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
}

const SAMPLES = disc(RINGS);
const NEIGHBOURS = disc(1).slice(1);

/** The disc that is searched for: each sample's offset in the bytes, its colour, and its weight. */
const offsets = new Int32Array(SAMPLES.length);
const colours = new Uint8Array(3 * SAMPLES.length);
const weights = new Float32Array(SAMPLES.length);

function differenceAt(data: Uint8ClampedArray, at: number, sample: number): number {
  return Math.abs(data[at] - colours[3 * sample]) +
    Math.abs(data[at + 1] - colours[3 * sample + 1]) +
    Math.abs(data[at + 2] - colours[3 * sample + 2]);
}

function cutDisc({ data, width }: Pixels, x: number, y: number, spacing: number): void {
  let total = 0;
  for (let n = 0; n < SAMPLES.length; n++) {
    const sample = SAMPLES[n];
    offsets[n] = 4 * (Math.round(sample.y * spacing) * width + Math.round(sample.x * spacing));
    const at = 4 * (y * width + x) + offsets[n];
    for (let channel = 0; channel < 3; channel++) colours[3 * n + channel] = data[at + channel];
    total += weights[n] = LEAST_WEIGHT + Math.exp(-differenceAt(data, at, 0) / LIKENESS);
  }
  for (let n = 0; n < SAMPLES.length; n++) weights[n] /= total;
}

/** The disc's mean difference from the picture at a pixel. It stops counting at `limit`. */
function difference({ data, width }: Pixels, x: number, y: number, limit: number): number {
  const centre = 4 * (y * width + x);
  let sum = 0;
  for (let n = 0; n < offsets.length && sum < limit; n++) {
    sum += weights[n] * differenceAt(data, centre + offsets[n], n);
  }
  return sum;
}

/** Where the tip of a V through three differences lies, from the middle one. */
function subpixel(low: number, middle: number, high: number): number {
  const slope = Math.max(low, high) - middle;
  return slope > 0 && slope < Infinity ? clamp((low - high) / (2 * slope), -0.5, 0.5) : 0;
}

function match(before: Pixels, after: Pixels, search: Search): Point | null {
  const { centre, radius, guess, reach } = search;
  const spacing = Math.max(1, radius / RINGS);
  const margin = Math.round(RINGS * spacing);
  const fits = (x: number, y: number): boolean =>
    x >= margin && y >= margin && x < after.width - margin && y < after.height - margin;
  const at = (x: number, y: number, limit = Infinity): number =>
    fits(x, y) ? difference(after, x, y, limit) : Infinity;

  const [fromX, fromY] = [Math.round(centre.x), Math.round(centre.y)];
  if (!fits(fromX, fromY)) return null;
  cutDisc(before, fromX, fromY, spacing);
  const [aimX, aimY] = [Math.round(fromX + guess.x), Math.round(fromY + guess.y)];
  let [bestX, bestY, bestCost] = [fromX, fromY, Infinity];
  const consider = (x: number, y: number): void => {
    const pull = PULL * Math.sqrt((x - aimX) ** 2 + (y - aimY) ** 2) / radius;
    const cost = pull + at(x, y, bestCost - pull);
    if (cost < bestCost) [bestX, bestY, bestCost] = [x, y, cost];
  };
  const descend = (): void => {
    for (let last = Infinity; bestCost < last;) {
      const [x, y] = [bestX, bestY];
      last = bestCost;
      for (const step of NEIGHBOURS) consider(x + step.x, y + step.y);
    }
  };

  consider(fromX, fromY);
  consider(aimX, aimY);
  descend();
  if (bestCost > NOISE) {
    const stride = Math.round(1.3 * spacing);
    const far = stride * Math.ceil(reach / stride);
    for (let y = -far; y <= far; y += stride) {
      for (let x = -far; x <= far; x += stride) {
        if (x * x + y * y <= far * (far + stride)) consider(aimX + x, aimY + y);
      }
    }
    descend();
  }
  const least = at(bestX, bestY);
  if (least > MOST_DIFFERENCE) return null;
  return {
    x: bestX - fromX + subpixel(at(bestX - 1, bestY), least, at(bestX + 1, bestY)),
    y: bestY - fromY + subpixel(at(bestX, bestY - 1), least, at(bestX, bestY + 1)),
  };
}

/** How a disc has moved between two pictures of one size, or null if it is not surely found. */
export function followPatch(before: Pixels, after: Pixels, search: Search): Point | null {
  const move = match(before, after, search);
  if (move === null) return null;
  const { centre, radius } = search;
  const back = match(after, before, {
    centre: { x: centre.x + move.x, y: centre.y + move.y },
    radius,
    guess: { x: -move.x, y: -move.y },
    reach: radius,
  });
  return back && Math.hypot(move.x + back.x, move.y + back.y) <= ROUND_TRIP * radius ? move : null;
}
