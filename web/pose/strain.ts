/** Milliseconds a frame. A model that takes longer drops a camera's frames; one far quicker has time. */
const STRAINED_MS = 36;
const EASY_MS = 22;

/** The share by which each new timing moves the mean, which thus covers a few seconds. */
const LEARNING = 0.03;

/** Whether the model is too slow for the camera. Its answer changes seldom, since it is seen. */
export class Strain {
  isHigh = false;
  #meanMs = EASY_MS;

  note(tookMs: number): void {
    // The first frame, or a search for a lost player, takes many times as long as the rest.
    this.#meanMs += (Math.min(tookMs, 3 * STRAINED_MS) - this.#meanMs) * LEARNING;
    this.isHigh = this.#meanMs > (this.isHigh ? EASY_MS : STRAINED_MS);
  }
}
