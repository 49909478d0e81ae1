/** A monotonic clock in milliseconds, and its timer. Each end is given one, and tests fake it. */
export interface Clock {
  now(): number;
  /** Calls back once after about `ms`. Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}
