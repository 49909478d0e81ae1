import { trunkSpan } from "../body_size.ts";
import type { Sighting } from "../crowd/crowd.ts";
import { between, distance, isInside, LEFT, NOSE, type Point } from "../landmarks.ts";
import { followPatch, type Pixels } from "./patch.ts";

/** A camera's frame at half its size. */
export interface SmallFrame {
  readonly stampMs: number;
  readonly pixels: Pixels;
}

/** The camera's pixels to one of a small frame's, each way. */
const SHRUNK = 2;

/** Arm spans: a patch's radius, and how far from its course a wrist or another joint is sought. */
const RADIUS = 0.04;
const WRIST_REACH = 0.08;
const REACH = 0.04;

/** The share of the way from the wrist to the knuckles at which its patch lies, on more of the hand. */
const INTO_HAND = 0.3;

/** The model's confidence below which a joint is a guess, with nothing there to follow. */
const VISIBLE = 0.5;

/** Arm spans between a followed wrist and the model's, within which they agree. */
const AGREEMENT = 0.06;

/** Frames from the model's, after which a patch has drifted too far to be of use. */
export const MOST_STEPS = 15;

const STILL: Point = { x: 0, y: 0 };
const WRISTS: readonly number[] = [LEFT.wrist, LEFT.wrist + 1];

/** The landmarks that have a patch. */
const PATCHED = new Set([
  NOSE,
  ...[LEFT.shoulder, LEFT.elbow, LEFT.wrist, LEFT.knee, LEFT.ankle].flatMap((at) => [at, at + 1]),
]);

/** Expected to move as the head does. Along plain cloth, their own last move would keep them sliding. */
const TRUNK_LED = new Set([LEFT.shoulder, LEFT.knee].flatMap((at) => [at, at + 1]));

/** The earlier landmark with which one moves if it has no patch, or its patch is not found. */
function parentOf(landmark: number): number {
  const side = (landmark + 1) % 2;
  if (landmark < LEFT.elbow) return NOSE;
  if (landmark < LEFT.pinky) return landmark - 2;
  if (landmark < LEFT.hip) return LEFT.wrist + side;
  if (landmark < LEFT.knee) return LEFT.shoulder + side;
  return landmark < LEFT.heel ? landmark - 2 : LEFT.ankle + side;
}

/** Carries one sighting of the model's through the frames after it, by the patches at its joints. */
export class BodyFlow {
  readonly #span: number;
  /** By stamp: where it was in each frame that it has reached, and the moves that took it there. */
  readonly #path = new Map<number, { sighting: Sighting; moves: readonly Point[] }>();
  /** By landmark, in the small frame's pixels. */
  #moves: readonly Point[];
  #sighting: Sighting;
  /** The last frame that it has reached; null once a wrist is lost. */
  #frame: SmallFrame | null;

  /** The joints are expected to go on moving as they did in `earlier`. */
  constructor(sighting: Sighting, frame: SmallFrame, earlier?: BodyFlow) {
    this.#sighting = sighting;
    this.#frame = frame;
    this.#span = trunkSpan(sighting.landmarks);
    this.#moves = (earlier && earlier.#path.get(frame.stampMs)?.moves) ?? [];
  }

  /** Where the person is in the next frame. Null from when a wrist that was in view is lost. */
  step(next: SmallFrame): Sighting | null {
    const before = this.#frame;
    this.#frame = null;
    if (before === null || this.#path.size >= MOST_STEPS) return null;
    const { landmarks, occupant } = this.#sighting;
    const moves: Point[] = [];
    for (let index = 0; index < landmarks.length; index++) {
      const isSought = PATCHED.has(index) && this.#isInView(index, next.pixels);
      const move = isSought ? this.#follow(index, before.pixels, next.pixels, moves) : null;
      if (isSought && !move && WRISTS.includes(index)) return null;
      moves[index] = move ?? (index === NOSE ? STILL : moves[parentOf(index)]);
    }
    this.#sighting = {
      occupant,
      landmarks: landmarks.map(({ x, y, visibility }, index) => (
        { x: x + SHRUNK * moves[index].x, y: y + SHRUNK * moves[index].y, visibility }
      )),
    };
    this.#frame = next;
    this.#moves = moves;
    this.#path.set(next.stampMs, { sighting: this.#sighting, moves });
    return this.#sighting;
  }

  /** Whether it had the same person's wrists where the model has since found them in that frame. */
  agreesWith({ landmarks, occupant }: Sighting, stampMs: number): boolean {
    const own = this.#path.get(stampMs)?.sighting;
    return own?.occupant === occupant &&
      WRISTS.every((wrist) =>
        landmarks[wrist].visibility < VISIBLE ||
        distance(own.landmarks[wrist], landmarks[wrist]) < AGREEMENT * this.#span
      );
  }

  #isInView(index: number, { width, height }: Pixels): boolean {
    const landmark = this.#sighting.landmarks[index];
    return landmark.visibility >= VISIBLE &&
      isInside(landmark, { width: SHRUNK * width, height: SHRUNK * height });
  }

  #follow(index: number, before: Pixels, after: Pixels, moves: Point[]): Point | null {
    const { landmarks } = this.#sighting;
    const isWrist = WRISTS.includes(index);
    const { x, y } = isWrist
      ? between(landmarks[index], between(landmarks[index + 2], landmarks[index + 4]), INTO_HAND)
      : landmarks[index];
    const span = this.#span / SHRUNK;
    return followPatch(before, after, {
      centre: { x: x / SHRUNK, y: y / SHRUNK },
      radius: RADIUS * span,
      guess: (TRUNK_LED.has(index) ? moves[NOSE] : this.#moves[index]) ?? STILL,
      reach: (isWrist ? WRIST_REACH : REACH) * span,
    });
  }
}
