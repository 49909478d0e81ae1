import type { Clock } from "../../shared/protocol/clock.ts";

/** The real clock of the page or worker that reads it. */
export const threadClock: Clock = {
  now: () => performance.now(),
  after(ms, callback): () => void {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
