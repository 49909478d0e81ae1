import { distance, type Point } from "../../../web/pose/landmarks.ts";
import { median } from "../../support/quantile.ts";

/** One joint over time: where it was drawn in each frame, and where it truly was at any time. */
export interface Trace {
  drawn: (Point & { atMs: number })[];
  trueAt(ms: number): Point;
}

/** Units a second: 1 m/s for an arm span of 1.75 m that is drawn at 600 units. */
const SWING_SPEED = 600 / 1.75;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The shift, to the millisecond, that leaves the least squared distance between drawn and true. */
export function lagMs(traces: readonly Trace[]): number {
  const misfit = (shiftMs: number) => {
    let sum = 0;
    for (const { drawn, trueAt } of traces) {
      for (const place of drawn) sum += distance(place, trueAt(place.atMs - shiftMs)) ** 2;
    }
    return sum;
  };
  let best = 128;
  let least = misfit(best);
  for (const step of [128, 128, 64, 32, 16, 8, 4, 2, 1]) {
    for (const shift of [best - step, best + step]) {
      const value = misfit(shift);
      if (value < least) [best, least] = [shift, value];
    }
  }
  return best;
}

/** The median distance from the true joint, in the frames in which that moves at over 1 m/s. */
export function swingDistance(traces: readonly Trace[]): number {
  return median(traces.flatMap(({ drawn, trueAt }) =>
    drawn
      .filter(({ atMs }) => distance(trueAt(atMs - 10), trueAt(atMs + 10)) / 0.02 > SWING_SPEED)
      .map((place) => distance(place, trueAt(place.atMs)))
  ));
}

/** How far the drawn joint moves from one frame to the next, on average. */
export function jitter(traces: readonly Trace[]): number {
  return mean(
    traces.flatMap(({ drawn }) => drawn.slice(1).map((place, n) => distance(place, drawn[n]))),
  );
}

/** A path given at even times from 0, as a place at any time. */
export function pathOf(places: readonly Point[], stepMs: number): Trace["trueAt"] {
  return (ms) => {
    const at = Math.min(Math.max(ms / stepMs, 0), places.length - 1);
    const [a, b, share] = [places[Math.floor(at)], places[Math.ceil(at)], at % 1];
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  };
}
