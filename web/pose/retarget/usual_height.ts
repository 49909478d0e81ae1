import { clamp } from "../../../shared/physics/clamp.ts";
import { followShare } from "../landmarks.ts";

/** Arm spans by which a jump or a crouch can move the shoulders. */
const MOST_RISE = 0.3;

/** Arm spans. Shoulders this near to their usual height are not crouching or jumping. */
const SHIFT = 0.025;

/** Milliseconds. A crouch looks just like sitting down, but no game asks for one this long. */
const LONGEST_CROUCH_MS = 20_000;

/** Arm spans that tiptoes can add. Someone who stays higher for this long has stood up. */
const TIPTOE = 0.12;
const LONGEST_JUMP_MS = 3000;

/** The share by which someone's size changes when they have walked, and not just leant or bowed. */
const WALKED = 0.18;

/** Milliseconds after a walk, or a first sight, in which any height is taken as the usual one. */
const ARRIVAL_MS = 1200;

/** Milliseconds over which shoulders that keep their height are holding it. */
const HOLD_MS = 200;

/** Milliseconds in which the usual height follows someone who holds nothing, and a change for good. */
const DRIFT_MS = 4000;
const SETTLE_MS = 400;

/**
 * The height at which a person's shoulders usually are. It stays put through a crouch or a jump,
 * and moves when they sit down, stand up, or walk to where a tilted camera sees them differently.
 */
export class UsualHeight {
  #height: number | null = null;
  /** Pixels: their arm span where the height was learnt. */
  #span = 0;
  #recent = 0;
  #arrivingMs = ARRIVAL_MS;
  #awayMs = 0;
  #aloftMs = 0;

  /** Takes the shoulders' height in arm spans, and gives how far above the usual one that is. */
  rise(height: number, span: number, elapsedMs: number): number {
    const rise = height - (this.#height ??= height);
    this.#recent += (height - this.#recent) * followShare(elapsedMs, HOLD_MS);
    const isAway = Math.abs(rise) > SHIFT;
    const isHeld = isAway && Math.abs(height - this.#recent) < SHIFT;
    this.#awayMs = isAway ? this.#awayMs + elapsedMs : 0;
    this.#aloftMs = rise > TIPTOE ? this.#aloftMs + elapsedMs : 0;
    const isForGood = this.#awayMs > LONGEST_CROUCH_MS || this.#aloftMs > LONGEST_JUMP_MS;
    const hasWalked = Math.abs(span / this.#span - 1) > WALKED;
    if (isForGood || hasWalked) {
      this.#arrivingMs = ARRIVAL_MS;
      this.#span = span;
    }

    if (this.#arrivingMs > 0) {
      // The arrival lasts until the height has caught up.
      if (!isAway) this.#arrivingMs -= elapsedMs;
      this.#height += rise * followShare(elapsedMs, SETTLE_MS);
    } else if (!isHeld) {
      // No faster for a large rise, or the way down would use up part of a crouch.
      this.#height += clamp(rise, -2 * SHIFT, 2 * SHIFT) * followShare(elapsedMs, DRIFT_MS);
    }
    return clamp(height - this.#height, -MOST_RISE, MOST_RISE);
  }
}
