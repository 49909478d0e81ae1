import type { Rate } from "./limits.ts";

/** Addresses remembered. Beyond this the longest quiet is forgotten, which bounds the memory. */
const MAX_ADDRESSES = 20_000;

/** How much of something each address may still do: a bucket that refills steadily. */
export class RateLimiter {
  readonly #rate: Rate;
  readonly #now: () => number;
  /** The time, in milliseconds, at which each address's bucket will be full again. */
  readonly #fullAt = new Map<string, number>();

  constructor(rate: Rate, now: () => number) {
    this.#rate = rate;
    this.#now = now;
  }

  /** Seconds until this address may go again; 0 if it may now. */
  wait(address: string): number {
    const { burst, perSecond } = this.#rate;
    const untilFull = ((this.#fullAt.get(address) ?? 0) - this.#now()) / 1000;
    return Math.max(0, Math.ceil(untilFull - (burst - 1) / perSecond));
  }

  spend(address: string): void {
    const now = this.#now();
    const from = Math.max(now, this.#fullAt.get(address) ?? 0);
    this.#fullAt.delete(address);
    for (const [quietest, fullAt] of this.#fullAt) {
      if (fullAt > now && this.#fullAt.size < MAX_ADDRESSES) break;
      this.#fullAt.delete(quietest);
    }
    this.#fullAt.set(address, from + 1000 / this.#rate.perSecond);
  }
}
