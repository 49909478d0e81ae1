/** Shares of the full resolution, each way, and the lowest step that each rate is worth. */
const SHARPNESS = [1, 0.75, 0.5, 0.4, 1 / 3];
const LOWEST = { full: 2, half: 4 };

/** Milliseconds: a screen's usual refresh, and the time of a frame at half that rate. */
const REFRESH_MS = 1000 / 60;
const HALF_RATE_MS = 2 * REFRESH_MS;
/** Milliseconds by which a refresh may come early or late, since they are never quite even. */
const SLACK_MS = 5;
/** Milliseconds. A gap this long is a hidden tab or a stall, and says nothing about drawing. */
const STALL_MS = 500;

/** Milliseconds of drawn frames that one verdict rests on. */
const WINDOW_MS = 1000;
/** Shares of late frames: next to none, too many at each rate, and so many that it is halved. */
const FEW = 0.02;
const TOO_MANY = { full: 0.25, half: 0.1 };
const MOST = 0.5;
/** Smooth windows in a row before more is tried. */
const FIRST_PATIENCE = 9;

/**
 * Chooses how much to draw, by how long the next refresh takes to come after a drawn frame. A slow
 * device first loses decoration and resolution. If that is not enough it draws 30 frames a second,
 * which looks better than an uneven 40, and loses more resolution only to keep those.
 */
export class Governor {
  #step = 0;
  #rate: "full" | "half" = "full";
  /** On the way down, the sharpest step that would have done for half the rate. */
  #stepForHalfRate: number | undefined;
  #smoothWindows = 0;
  #patience = FIRST_PATIENCE;
  #isTrying = false;
  #window = { ms: 0, frames: 0, lateAtFull: 0, lateAtHalf: 0 };
  /** If the last refresh was drawn. */
  #drawnAtMs = -Infinity;
  #dueAtMs = -Infinity;

  /** The share of the full resolution to draw at, each way. */
  get sharpness(): number {
    return SHARPNESS[this.#step];
  }

  /** Whether to leave out whatever nobody plays by. */
  get isFrugal(): boolean {
    return this.#step > 0;
  }

  /** Call at each refresh, and draw if it says so. A page that `rests` draws at half the rate. */
  isDue(nowMs: number, rests = false): boolean {
    this.#observe(nowMs - this.#drawnAtMs);
    const isDue = this.#rate === "full" && !rests || nowMs >= this.#dueAtMs - SLACK_MS;
    if (isDue) this.#dueAtMs = Math.max(Math.min(this.#dueAtMs, nowMs) + HALF_RATE_MS, nowMs);
    this.#drawnAtMs = isDue ? nowMs : -Infinity;
    return isDue;
  }

  #observe(tookMs: number): void {
    if (tookMs > STALL_MS) return;
    const window = this.#window;
    window.ms += tookMs;
    window.frames++;
    if (tookMs > REFRESH_MS + SLACK_MS) window.lateAtFull++;
    if (tookMs > HALF_RATE_MS + SLACK_MS) window.lateAtHalf++;
    if (window.ms < WINDOW_MS) return;
    this.#window = { ms: 0, frames: 0, lateAtFull: 0, lateAtHalf: 0 };
    this.#judge(window.lateAtFull / window.frames, window.lateAtHalf / window.frames);
  }

  #judge(lateAtFull: number, lateAtHalf: number): void {
    const late = this.#rate === "half" ? lateAtHalf : lateAtFull;
    this.#smoothWindows = late < FEW ? this.#smoothWindows + 1 : 0;
    if (late > TOO_MANY[this.#rate]) return this.#drawLess(lateAtFull, lateAtHalf);
    this.#stepForHalfRate = undefined;
    if (this.#smoothWindows >= this.#patience) this.#drawMore(lateAtFull);
  }

  #drawLess(lateAtFull: number, lateAtHalf: number): void {
    // After a try that fails the next waits longer, so that a device on the edge does not flicker.
    if (this.#isTrying) this.#patience *= 2;
    this.#isTrying = false;
    if (lateAtHalf < FEW) this.#stepForHalfRate ??= this.#step;
    else this.#stepForHalfRate = undefined;
    if (this.#step < LOWEST[this.#rate]) this.#step++;
    else if (this.#rate === "full" && lateAtFull > MOST) {
      // So a screen that a battery saver holds at half the rate gets its full picture back.
      this.#step = this.#stepForHalfRate ?? LOWEST.full;
      this.#rate = "half";
    }
  }

  #drawMore(lateAtFull: number): void {
    const mayHurry = this.#rate === "half" && lateAtFull < FEW && this.#step <= LOWEST.full;
    if (mayHurry) this.#rate = "full";
    else if (this.#step > 0) this.#step--;
    else return;
    this.#isTrying = true;
    this.#smoothWindows = 0;
  }
}
