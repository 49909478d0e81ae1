/** So many at once, and then so many a second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** Holds something to a rate. Times are milliseconds on any clock that never goes back. */
export class TokenBucket {
  #fullAt = -Infinity;

  constructor(private readonly rate: Rate) {}

  /** Milliseconds until there is a token; 0 if there is one now. */
  wait(now: number): number {
    const { burst, perSecond } = this.rate;
    return Math.max(0, this.#fullAt - now - (burst - 1) * 1000 / perSecond);
  }

  /** Takes a token, on credit if there is none. Says whether there was one. */
  take(now: number): boolean {
    const had = this.wait(now) === 0;
    this.#fullAt = Math.max(now, this.#fullAt) + 1000 / this.rate.perSecond;
    return had;
  }

  isFull(now: number): boolean {
    return this.#fullAt <= now;
  }
}
