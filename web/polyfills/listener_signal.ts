function honoursSignal(): boolean {
  const lifetime = new AbortController();
  const target = new EventTarget();
  let isHeard = false;
  target.addEventListener("test", () => isHeard = true, { signal: lifetime.signal });
  lifetime.abort();
  target.dispatchEvent(new Event("test"));
  return !isHeard;
}

/** Chromium before 90 ignores a listener's `signal`, so the keys of a room that was left would act. */
export function supplyListenerSignal(): void {
  if (honoursSignal()) return;
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options): void {
    // A bare `addEventListener(…)` has no `this`.
    const target = this ?? globalThis;
    const signal = typeof options === "object" ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.call(target, type, listener, options);
    signal?.addEventListener("abort", () => target.removeEventListener(type, listener, options));
  };
}
