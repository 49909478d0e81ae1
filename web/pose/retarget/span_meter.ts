import { clamp } from "../../../shared/physics/clamp.ts";
import { trunkSpan } from "../body_size.ts";
import { distance, followShare, isInside, type Landmarks, LEFT, type Size } from "../landmarks.ts";

/** The share of an arm span that lies between the wrists. */
const WRIST_TO_WRIST = 0.83;

/** The share of an arm span that one arm takes, from shoulder to wrist. */
const ARM = 0.315;

/** An arm counts as straight when its ends are this share of its length apart. */
const STRAIGHT = 0.93;

/** Arms that measure outside this range of what the trunk suggests are foreshortened, or misread. */
const LEAST_BUILD = 0.72;
const MOST_BUILD = 1.35;

/** Measurements of the arms that are remembered: a few seconds' worth. */
const SAMPLES = 120;

/** An arm looks shorter than it is far more often than longer, so the measure is a high one. */
const QUANTILE = 0.7;

/** Milliseconds in which the span follows a change of a tenth or more, and a slight change. */
const BRISK_MS = 500;
const CALM_MS = 5000;

/**
 * Measures a person's arm span in pixels, with no calibration. The trunk, which is always in view,
 * gives their distance; whenever an arm is straight, it tells how long their arms are for that trunk.
 */
export class SpanMeter {
  /** The same measurements, oldest first and least first. */
  readonly #builds: number[] = [];
  readonly #sorted: number[] = [];
  #span = 0;
  #ageMs = 0;

  update(landmarks: Landmarks, picture: Size, elapsedMs: number): number {
    const trunk = trunkSpan(landmarks);
    for (const side of [0, 1]) this.#measureArm(landmarks, side, trunk, picture);
    const sorted = this.#sorted;
    const target = trunk * (sorted[Math.floor(sorted.length * QUANTILE)] ?? 1);
    if (this.#span === 0) return this.#span = target;

    this.#ageMs += elapsedMs;
    const urgency = Math.min(1, (Math.log(target / this.#span) / 0.1) ** 2);
    const constantMs = Math.min(CALM_MS + (BRISK_MS - CALM_MS) * urgency, this.#ageMs);
    return this.#span *= (target / this.#span) ** followShare(elapsedMs, constantMs);
  }

  #measureArm(landmarks: Landmarks, side: number, trunk: number, picture: Size): void {
    const arm = [LEFT.shoulder, LEFT.elbow, LEFT.wrist].map((at) => landmarks[at + side]);
    if (!arm.every((point) => point.visibility > 0.7 && isInside(point, picture))) return;
    const [shoulder, elbow, wrist] = arm;
    const length = distance(shoulder, elbow) + distance(elbow, wrist);
    if (distance(shoulder, wrist) < STRAIGHT * length) return;
    // Turning sideways narrows the shoulders, but the arms' length bounds how narrow they can be.
    const usual = length / ARM * (WRIST_TO_WRIST - 2 * ARM);
    const width = distance(landmarks[LEFT.shoulder], landmarks[LEFT.shoulder + 1]);
    const build = (2 * length + clamp(width, 0.8 * usual, 1.5 * usual)) / WRIST_TO_WRIST / trunk;
    if (build < LEAST_BUILD || build > MOST_BUILD) return;
    this.#remember(build);
  }

  #remember(build: number): void {
    const sorted = this.#sorted;
    let place = sorted.length;
    while (place > 0 && sorted[place - 1] >= build) place--;
    sorted.splice(place, 0, build);
    if (this.#builds.push(build) > SAMPLES) sorted.splice(sorted.indexOf(this.#builds.shift()!), 1);
  }
}
