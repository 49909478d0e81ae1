import type { Hint } from "../../shared/body/hints.ts";
import { trunkSpan } from "./body_size.ts";
import { isFacing } from "./crowd/person.ts";
import { type Landmarks, LEFT, middleOf, NOSE, type Size } from "./landmarks.ts";
import type { Detection } from "./model/detector.ts";

/** Brightness below which darkness is the likely reason that nobody is found. */
const DIM = 0.14;

/** Brightness below which even someone who is found is tracked badly. */
const DARK = 0.05;

/** Arm spans. At a desk the picture's longer side holds 0.4 or more; at this, hardly the shoulders. */
const CLOSEST = 0.31;

/** The share of the picture's shorter side below which an arm span has too few pixels. */
const FARTHEST = 0.22;

/** The share of the picture's width, at each side, in which a chest is half out of view. */
const EDGE = 0.08;

/** The share of the picture that is burnt out when a window or the sun is in it. */
const GLARE = 0.03;

/** The share of the picture's shorter side below which the model soon loses an arm span. */
const SMALL = 0.4;

/** Arm spans from the picture's side, within which someone who vanishes has walked out. */
const DOORWAY = 0.4;

/** Milliseconds for which someone who vanished in the midst of the picture is taken to be there. */
const LINGER_MS = 12_000;

/** Milliseconds in which people step in when told to. After that, glare may be what hides them. */
const STEP_IN_MS = 6000;

/** Milliseconds turned away before it is named. A swing or a spin is over sooner. */
const TURNED_MS = 2500;

/** Milliseconds that a fault must last to be named, and that it must be gone for its hint to go. */
const SHOW_MS = 900;
const CLEAR_MS = 300;

function faultOf(landmarks: Landmarks, { width, height }: Size): Hint | null {
  const span = trunkSpan(landmarks);
  const chest = middleOf(landmarks, "shoulder");
  const shoulders = Math.abs(landmarks[LEFT.shoulder].x - landmarks[LEFT.shoulder + 1].x);
  if (Math.max(width, height) < CLOSEST * span || shoulders > 0.9 * width) return "too-close";
  // The screen is a mirror.
  if (chest.x < EDGE * width) return "move-left";
  if (chest.x > (1 - EDGE) * width) return "move-right";
  if (landmarks[NOSE].y < 0) return "tilt-up";
  if (chest.y > height) return "tilt-down";
  if (span < FARTHEST * Math.min(width, height)) return "too-far";
  return isFacing({ landmarks, span }) ? null : "face-camera";
}

/** Why the model lost someone who was last seen like this; null if they walked out. */
function causeOfLoss(landmarks: Landmarks, { picture, glare }: Detection): Hint | null {
  const fault = faultOf(landmarks, picture);
  if (fault === "too-close") return fault;
  const span = trunkSpan(landmarks);
  const { x } = middleOf(landmarks, "shoulder");
  if (Math.min(x, picture.width - x) < DOORWAY * span) return null;
  if (glare > GLARE) return "backlit";
  return span < SMALL * Math.min(picture.width, picture.height) ? "too-far" : fault;
}

/** Picks the one hint to show to one player, and keeps it from flickering. */
export class Framing {
  readonly #person: number;
  #hint: Hint | null = null;
  #candidate: Hint | null = null;
  #candidateMs = 0;
  #last: Landmarks | undefined;
  #unseenMs = 0;

  constructor(person = 0) {
    this.#person = person;
  }

  update(detection: Detection, elapsedMs: number): Hint | null {
    const landmarks = detection.sightings[this.#person]?.landmarks;
    this.#last = landmarks ?? this.#last;
    this.#unseenMs = landmarks ? 0 : this.#unseenMs + elapsedMs;
    const fault = detection.brightness < (landmarks ? DARK : DIM)
      ? "too-dark"
      : landmarks
      ? faultOf(landmarks, detection.picture)
      : this.#whyUnseen(detection);
    this.#candidateMs = fault === this.#candidate ? this.#candidateMs + elapsedMs : 0;
    this.#candidate = fault;
    const isTurned = landmarks && fault === "face-camera";
    if (this.#candidateMs >= (fault === null ? CLEAR_MS : isTurned ? TURNED_MS : SHOW_MS)) {
      this.#hint = fault;
    } else if (isTurned && this.#hint !== fault && this.#candidateMs >= CLEAR_MS) this.#hint = null;
    return this.#hint;
  }

  #whyUnseen(detection: Detection): Hint {
    if (!this.#last) {
      const isHidden = detection.glare > GLARE && !detection.sightings.some(Boolean);
      return isHidden && this.#unseenMs > STEP_IN_MS ? "backlit" : "nobody";
    }
    const cause = causeOfLoss(this.#last, detection);
    // Someone who fills the lens, or stands against the light, stays unseen until they mend that.
    const lasts = cause === "too-close" || cause === "backlit" || this.#unseenMs < LINGER_MS;
    return lasts && cause || "nobody";
  }
}
