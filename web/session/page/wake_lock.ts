/**
 * Keeps the screen on until `signal` aborts: nobody touches a phone that is a camera. Browsers drop
 * the lock whenever the page is hidden, and Safari grants it only after a tap.
 */
export function stayAwake(signal: AbortSignal): void {
  let lock: WakeLockSentinel | undefined;
  let asking = false;

  async function take(): Promise<void> {
    if (asking || document.hidden || lock?.released === false) return;
    asking = true;
    // Refused on a low battery, and absent on plain HTTP. Play goes on without it.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (signal.aborted) void lock?.release();
  }

  document.addEventListener("visibilitychange", take, { signal });
  document.addEventListener("click", take, { signal });
  signal.addEventListener("abort", () => lock?.release());
  void take();
}
