/** Milliseconds. The coarsest that a browser makes its timers, against fingerprinting. */
const COARSEST_STEP_MS = 100;
/** The share by which each step of the timer corrects the estimate of a frame's length. */
const LEARNING_RATE = 0.3;

/**
 * The page's time in milliseconds. It is the timer's own reading, except that while a rounded timer
 * stands still it goes on by counting frames, so that what moves by the clock moves in each frame.
 */
export class FrameClock {
  readonly #read: () => number;
  #reading = -Infinity;
  #time = -Infinity;
  #framesOfReading = 0;
  #frameMs = 1000 / 60;

  constructor(read: () => number) {
    this.#read = read;
  }

  now(): number {
    return Math.max(this.#read(), this.#time);
  }

  /** To be called once as each frame starts. Gives its time. */
  startFrame(): number {
    const reading = this.#read();
    const stepMs = reading - this.#reading;
    if (stepMs === 0) {
      this.#framesOfReading++;
      return this.#time = Math.min(this.#time + this.#frameMs, reading + COARSEST_STEP_MS);
    }
    // A longer step is a stall or a hidden tab.
    if (stepMs < COARSEST_STEP_MS * 1.5) {
      this.#frameMs += (stepMs / this.#framesOfReading - this.#frameMs) * LEARNING_RATE;
    }
    this.#reading = reading;
    this.#framesOfReading = 1;
    return this.#time = Math.max(reading, this.#time);
  }
}

/** Poses, snapshots and frames must all be stamped by this one clock. */
export const pageClock = new FrameClock(() => performance.now());
