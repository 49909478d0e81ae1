/** How one slot looks. The emblem alone tells players apart, for those who can't by colour. */
export interface PlayerStyle {
  /** The catalogue has what a screen reader says for it, with its colour. */
  readonly name: "star" | "heart" | "bolt" | "moon" | "diamond" | "triangle" | "ring" | "cross";
  /** `#rrggbb`, at 4.5:1 or more against `INK`, as text and as a ground for text. */
  readonly colour: string;
  /** An SVG path to fill, in a box of `EMBLEM_SIZE` by `EMBLEM_SIZE`. */
  readonly emblem: string;
}

export const EMBLEM_SIZE = 24;

/** The night behind everything, and what is written on a bright ground. */
export const INK = "#0b1026";
/** Text on the night, and a plain ball. */
export const PAPER = "#fff8ec";
/** Points and praise. */
export const GOLD = "#ffd23f";
/** Lost lives and the last seconds. */
export const ALARM = "#ff5d73";

/** By slot. Warm and cool, and light and deep, take turns, since neighbours matter most. */
// deno-fmt-ignore
export const PLAYER_STYLES: readonly PlayerStyle[] = [
  { colour: "#38c8ff", name: "star", emblem: "M12 1l3.4 7 7.6 1.1-5.5 5.4 1.3 7.6L12 18.5l-6.8 3.6 1.3-7.6L1 9.1 8.6 8z" },
  { colour: "#ff6b5e", name: "heart", emblem: "M12 22C4 16 1.5 12.5 1.5 8.5a5.7 5.7 0 0 1 10.5-3 5.7 5.7 0 0 1 10.5 3C22.5 12.5 20 16 12 22z" },
  { colour: "#ffe04a", name: "bolt", emblem: "M15 0L3.5 14H10L8 24 20.5 9.5H13.5z" },
  { colour: "#a084ff", name: "moon", emblem: "M11 1.5A10.5 10.5 0 1 0 22.5 14 8.7 8.7 0 0 1 11 1.5z" },
  { colour: "#5cf2b4", name: "diamond", emblem: "M12 .5L22 12 12 23.5 2 12z" },
  { colour: "#ff9f2e", name: "triangle", emblem: "M12 1.5L23 21H1z" },
  { colour: "#ff9fdc", name: "ring", emblem: "M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21zm0 5.5a5 5 0 1 1 0 10 5 5 0 0 1 0-10z" },
  { colour: "#5b8cff", name: "cross", emblem: "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z" },
];
