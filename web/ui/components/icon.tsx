import type { JSX } from "preact";

/** Strokes in a box of 24 by 24. */
// deno-fmt-ignore
const ICONS = {
  alert: "M12 5v9M12 19v.1",
  armsCrossed: "M4 21l13-10M20 21L7 11M12 2a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  armsOut: "M2 10h20M9 10v11M15 10v11M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  camera: "M5 6h8a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3zM16 11l6-3v8l-6-3",
  check: "M4 13l5 5L20 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M11 9h7a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM5 15a2 2 0 0 1-1-2V5a2 2 0 0 1 2-2h7a2 2 0 0 1 2 2",
  crown: "M3 7l5 5 4-7 4 7 5-5-2 12H5z",
  debug: "M2 13h4l3-8 5 15 3-7h5",
  down: "M6 9l6 7 6-7",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  hand: "M8 13V5M12 11V3M16 11V5M20 9v6a7 7 0 0 1-13 3l-4-6",
  hands: "M4 20l1-3 4-3h6l5-5V3M9 14v7M15 14v7M12 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  heart: "M12 20C-3 10 6 0 12 8c6-8 15 2 0 12z",
  invite: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM2 21a7 6 0 0 1 14 0M19 7v6M16 10h6",
  keyboard: "M4 6h16a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7 10v.1M12 10v.1M17 10v.1M8 14h8",
  leave: "M10 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h4M10 12h11M17 8l4 4-4 4",
  lock: "M6 11h12a1 1 0 0 1 1 1v8a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1v-8a1 1 0 0 1 1-1zM8 11V7a4 4 0 0 1 8 0v4",
  muted: "M3 9h4l5-4v14l-5-4H3zM17 9l5 6M22 9l-5 6",
  options: "M3 7h18M3 17h18M9 4v6M16 14v6",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  pointer: "M5 3l15 8-7 2-3 7z",
  save: "M12 3v12M7 11l5 5 5-5M4 21h16",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 5.5a9 9 0 0 1 0 13",
  tv: "M4 4h16a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 21h8",
  up: "M6 15l6-7 6 7",
  wifi: "M2 9a15 15 0 0 1 20 0M6 14a9 9 0 0 1 12 0M12 19v.1",
} as const;

export type IconName = keyof typeof ICONS;

/** Decoration: whatever holds it carries the words. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
