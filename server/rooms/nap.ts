import { setImmediate } from "node:timers";
import { TICK_MS } from "../../shared/physics/tick.ts";

/** Milliseconds. The longest that anything which arrives is left unread. */
const LONGEST_NAP = TICK_MS / 2;

/** Nothing ever changes it, so waiting on it is a plain sleep. */
const CELL = new Int32Array(new SharedArrayBuffer(4));

/**
 * A timer that sleeps through what arrives meanwhile, and then reads it all together. Waking for a
 * few poses costs a busy server about as much as reading them, and none counts before the next tick.
 * The sockets are always read just before the call. Returns a function that cancels it.
 */
export function napFor(ms: number, callback: () => void): () => void {
  const dueAt = performance.now() + ms;
  let isCancelled = false;

  function nap(): void {
    if (isCancelled) return;
    // The timer makes Deno look at its sockets, and the immediate waits until it has read them.
    setTimeout(() => setImmediate(wake));
    const left = dueAt - performance.now();
    if (left > 0) Atomics.wait(CELL, 0, 0, left / Math.ceil(left / LONGEST_NAP));
  }

  function wake(): void {
    if (performance.now() < dueAt) nap();
    else if (!isCancelled) callback();
  }

  queueMicrotask(nap);
  return () => void (isCancelled = true);
}
