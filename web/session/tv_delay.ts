import type { LinkStats } from "../net/view.ts";

/** Milliseconds that a TV takes to show a frame, beyond what a phone does. A page can't measure it. */
export const TV_DISPLAY_MS = 40;

/** Milliseconds by which a watcher's picture trails the newest snapshot, on a steady link. */
const BUFFER_MS = 10;

/** Milliseconds by which a TV on this device's network shows a pose later than the device would. */
export function tvDelayMs({ leadMs, roundTripMs }: LinkStats): number {
  return Math.max(0, leadMs) + roundTripMs / 2 + BUFFER_MS + TV_DISPLAY_MS;
}
