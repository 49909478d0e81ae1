/** `AbortSignal.timeout` came with Chromium 103 and Safari 16. */
export function supplyAbortTimeout(): void {
  AbortSignal.timeout ??= (delayMs) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new DOMException("Timed out", "TimeoutError")), delayMs);
    return controller.signal;
  };
}
