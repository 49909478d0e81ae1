import { signal } from "@preact/signals";

/** The browser has said no. After a reload, Safari does so until the page is tapped. */
export const isWakeLockRefused = signal(false);

/** A drag ends in no click, but counts as a tap. */
const OCCASIONS = ["visibilitychange", "click", "touchend", "keydown"];

/**
 * Keeps the screen on until `lifetime` aborts: nobody touches a phone that is a camera. Browsers drop
 * the lock whenever the page is hidden, and Safari grants it only after a tap.
 */
export function stayAwake(lifetime: AbortSignal): void {
  // It is absent on plain HTTP and in older browsers. Play goes on without it.
  if (!navigator.wakeLock) return;
  let lock: WakeLockSentinel | undefined;
  let asking = false;

  async function take(): Promise<void> {
    if (asking || document.hidden || lock) return;
    asking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    lock?.addEventListener("release", () => lock = undefined);
    asking = false;
    isWakeLockRefused.value = !lock;
    if (lifetime.aborted) void lock?.release();
  }

  for (const occasion of OCCASIONS) {
    document.addEventListener(occasion, take, { capture: true, signal: lifetime });
  }
  lifetime.addEventListener("abort", () => lock?.release());
  void take();
}
