import type { LinkStats } from "../net/view.ts";

/** Milliseconds between looks at the link. */
export const LOOK_MS = 250;
/** Milliseconds. A look later than this means that the page is busy or hidden, which reads as jitter. */
const LATE_MS = 60;

/** What each look adds to the evidence: 4 s of a poor link, or half a second of a stall, is enough. */
const WEIGHTS = { good: -4, poor: 1, stalled: 8 };
const ENOUGH = 16;

/** Decides when a connection is poor enough to mention, without flickering. */
export class LinkWatch {
  #evidence = 0;
  #lookedAt = -Infinity;
  #poor = false;

  look(quality: LinkStats["quality"], nowMs: number): boolean {
    const busy = nowMs - this.#lookedAt > LOOK_MS + LATE_MS;
    this.#lookedAt = nowMs;
    const weight = WEIGHTS[busy && quality === "poor" ? "good" : quality];
    this.#evidence = Math.min(Math.max(this.#evidence + weight, 0), ENOUGH);
    if (this.#evidence === 0 || this.#evidence === ENOUGH) this.#poor = this.#evidence > 0;
    return this.#poor;
  }
}
