/** Milliseconds between looks at a video that does not announce its frames. */
const POLL_MS = 1000 / 30;

/** Milliseconds of silence after which announcements are taken to have stopped. */
const SILENCE_MS = 250;

/**
 * Calls back as frames arrive, until `signal` aborts. Announcements cost the page time, so they are
 * asked for only while `onFrame` answers that it needs each frame at once. Some browsers lack
 * requestVideoFrameCallback, and some stop calling it for a video that is not on screen.
 */
export function watchFrames(
  video: HTMLVideoElement,
  onFrame: () => boolean,
  signal: AbortSignal,
): void {
  let announcedAtMs = -Infinity;
  let isRequested = false;
  let videoTime = -1;
  const tell = (): void => {
    if (!onFrame()) announcedAtMs = -Infinity;
    else if (!isRequested && "requestVideoFrameCallback" in video) {
      isRequested = true;
      video.requestVideoFrameCallback(announce);
    }
  };
  const announce = (): void => {
    if (signal.aborted) return;
    isRequested = false;
    announcedAtMs = performance.now();
    tell();
  };
  const timer = setInterval(() => {
    if (document.hidden || performance.now() - announcedAtMs < SILENCE_MS) return;
    // Browsers pause a video that is taken out of the page, or whose page was hidden.
    if (video.paused) video.play().catch(() => {});
    if (video.readyState < video.HAVE_CURRENT_DATA || video.currentTime === videoTime) return;
    videoTime = video.currentTime;
    tell();
  }, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
