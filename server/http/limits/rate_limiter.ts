import { type Rate, TokenBucket } from "../../rooms/token_bucket.ts";

/** Addresses remembered. Beyond this the longest quiet is forgotten, which bounds the memory. */
const MAX_ADDRESSES = 20_000;

/** How much of something each address may still do: a token bucket for each. */
export class RateLimiter {
  /** The longest quiet comes first. */
  readonly #buckets = new Map<string, TokenBucket>();

  constructor(private readonly rate: Rate, private readonly now: () => number) {}

  /** Seconds until this address may go again; 0 if it may now. */
  wait(address: string): number {
    return Math.ceil((this.#buckets.get(address)?.wait(this.now()) ?? 0) / 1000);
  }

  spend(address: string): void {
    const now = this.now();
    const bucket = this.#buckets.get(address) ?? new TokenBucket(this.rate);
    this.#buckets.delete(address);
    for (const [quietest, other] of this.#buckets) {
      if (!other.isFull(now) && this.#buckets.size < MAX_ADDRESSES) break;
      this.#buckets.delete(quietest);
    }
    bucket.take(now);
    this.#buckets.set(address, bucket);
  }
}
