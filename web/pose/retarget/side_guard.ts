import { distance, type Landmark, type Landmarks, LEFT } from "../landmarks.ts";

/** The model confuses left and right for the arms and for the legs, each on its own. */
const LIMBS = [
  [LEFT.shoulder, LEFT.elbow, LEFT.wrist, LEFT.pinky, LEFT.index, LEFT.thumb],
  [LEFT.hip, LEFT.knee, LEFT.ankle, LEFT.heel, LEFT.toe],
];

/** Limbs are swapped back when that shortens their tween to less than this share. */
const CLEARLY_NEARER = 0.5;

/** Milliseconds after which a swap that lasts is believed: it was the earlier frames that erred. */
const PATIENCE_MS = 500;

function tween(now: Landmarks, before: Landmarks, limb: number[], crossed: 0 | 1): number {
  // The three large joints speak for the limb.
  return limb.slice(0, 3).reduce(
    (sum, at) =>
      sum + distance(now[at], before[at + crossed]) +
      distance(now[at + 1], before[at + 1 - crossed]),
    0,
  );
}

/** Undoes the model's swaps of left and right, which would sweep both limbs through the body. */
export class SideGuard {
  #before: Landmarks | null = null;
  readonly #swappedMs = LIMBS.map(() => 0);

  mend(landmarks: Landmarks, elapsedMs: number): Landmarks {
    const mended: Landmark[] = [...landmarks];
    const before = this.#before ?? landmarks;
    LIMBS.forEach((limb, index) => {
      const isSwapped =
        tween(landmarks, before, limb, 1) < CLEARLY_NEARER * tween(landmarks, before, limb, 0);
      this.#swappedMs[index] = isSwapped ? this.#swappedMs[index] + elapsedMs : 0;
      if (!isSwapped || this.#swappedMs[index] > PATIENCE_MS) return;
      for (const at of limb) [mended[at], mended[at + 1]] = [landmarks[at + 1], landmarks[at]];
    });
    return this.#before = mended;
  }
}
