import type { JSX } from "preact";

/** Strokes in a box of 24 by 24. They are kept here so that the join page need not load them. */
const ICONS = {
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  redo: "M16 5l5 5-5 5M21 10H10a5 5 0 0 0 0 10h3",
  grid: "M3 8h18M3 16h18M8 3v18M16 3v18",
  mirror: "M12 3v18M8 7l-6 10h6zM16 7l6 10h-6z",
  zoom: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  share: "M12 15V3M7 8l5-5 5 5M5 13v8h14v-8",
  plus: "M12 5v14M5 12h14",
  home: "M3 11l9-8 9 8M6 9v12h12V9",
} as const;

export type ToolIconName = keyof typeof ICONS;

export function ToolIcon({ name }: { name: ToolIconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
