/** Each step has a little over half the pixels of the one before. */
const STEPS = [1, 0.75, 0.56, 0.42];
/** Milliseconds of frames that one verdict rests on. */
const WINDOW_MS = 1500;
/** A frame is late if it takes this many of the screen's refreshes. */
const LATE_REFRESHES = 1.3;
/** Milliseconds between refreshes: the usual, and under a phone's battery saver. */
const REFRESH_MS = 1000 / 60;
const SAVER_REFRESH_MS = 1000 / 30;
/** Milliseconds. A gap this long is a hidden tab or a stall, and says nothing about drawing. */
const STALL_MS = 500;
/** Windows in a row with next to no late frame, before a sharper picture is tried. */
const FIRST_PATIENCE = 6;

/** Chooses the canvas's resolution from how evenly frames arrive. */
export class Sharpness {
  #step = 0;
  #elapsed = 0;
  #frames = 0;
  #late = 0;
  /** Frames that came at a battery saver's pace, no sooner and no later. */
  #paced = 0;
  #refreshMs = REFRESH_MS;
  #smoothWindows = 0;
  #patience = FIRST_PATIENCE;

  /** The share of the full resolution to draw at, each way. */
  get value(): number {
    return STEPS[this.#step];
  }

  get isStruggling(): boolean {
    return this.#step > 0;
  }

  /** Takes the milliseconds since the frame before, and says whether `value` has changed. */
  observe(intervalMs: number): boolean {
    if (intervalMs > STALL_MS) return false;
    this.#elapsed += intervalMs;
    this.#frames++;
    if (intervalMs > this.#refreshMs * LATE_REFRESHES) this.#late++;
    if (Math.abs(intervalMs - SAVER_REFRESH_MS) < REFRESH_MS / 4) this.#paced++;
    if (this.#elapsed < WINDOW_MS) return false;

    const lateShare = this.#late / this.#frames;
    const isPaced = this.#paced / this.#frames > 0.95;
    if (this.#elapsed / this.#frames < REFRESH_MS * LATE_REFRESHES) this.#refreshMs = REFRESH_MS;
    this.#elapsed =
      this.#frames =
      this.#late =
      this.#paced =
        0;
    if (isPaced && this.#step === STEPS.length - 1 && this.#refreshMs === REFRESH_MS) {
      // The smallest picture is no faster, so it is the screen that is slow and not the drawing.
      this.#refreshMs = SAVER_REFRESH_MS;
      this.#step = 0;
      return true;
    }
    this.#smoothWindows = lateShare < 0.02 ? this.#smoothWindows + 1 : 0;
    if (lateShare > 0.25 && this.#step < STEPS.length - 1) {
      this.#step++;
      return true;
    }
    if (this.#smoothWindows < this.#patience || this.#step === 0) return false;
    // Each try waits longer than the last, so that a device on the edge does not flicker.
    this.#patience *= 2;
    this.#smoothWindows = 0;
    this.#step--;
    return true;
  }
}
