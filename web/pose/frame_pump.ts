/** The share by which each new timing moves its running mean. */
const LEARNING = 0.15;

/**
 * Decides which frames go to the model: always the newest, as soon as the model can take it, and
 * never a backlog. A frame that will still be the newest when the model is free is handed over
 * early, so that the model doesn't idle while the page's thread is busy drawing.
 */
export class FramePump {
  readonly #process: (capturedAtMs: number) => Promise<void>;
  readonly #now: () => number;
  #inFlight = 0;
  #isWaiting = false;
  #arrivedAtMs: number | null = null;
  #busySinceMs = 0;
  #frameMs = 0;
  #processMs = Infinity;

  /** `process` takes the picture as it is at that moment. */
  constructor(process: (capturedAtMs: number) => Promise<void>, now: () => number) {
    this.#process = process;
    this.#now = now;
  }

  /** A new frame has replaced the last. */
  offer(): void {
    const nowMs = this.#now();
    const intervalMs = Math.min(nowMs - (this.#arrivedAtMs ?? nowMs), 200);
    this.#frameMs += (intervalMs - this.#frameMs) * LEARNING;
    this.#arrivedAtMs = nowMs;
    this.#isWaiting = true;
    this.#replicator();
  }

  #replicator(): void {
    if (!this.#isWaiting || this.#arrivedAtMs === null) return;
    const isFreeInTime = this.#busySinceMs + this.#processMs < this.#arrivedAtMs + this.#frameMs;
    if (this.#inFlight > (isFreeInTime ? 1 : 0)) return;
    if (this.#inFlight++ === 0) this.#busySinceMs = this.#now();
    this.#isWaiting = false;
    this.#process(this.#arrivedAtMs).finally(() => this.#finish());
  }

  #finish(): void {
    const tookMs = this.#now() - this.#busySinceMs;
    // One slow frame, such as the first, says little about the next.
    const usualMs = Math.min(this.#processMs, 2 * tookMs);
    this.#processMs = usualMs + (Math.min(tookMs, 2 * usualMs + 10) - usualMs) * LEARNING;
    this.#busySinceMs += tookMs;
    this.#inFlight--;
    this.#replicator();
  }
}
