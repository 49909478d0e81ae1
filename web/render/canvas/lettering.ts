/**
 * Capitals and digits drawn as round-ended strokes, like the bodies. The page may load no font,
 * and no rounded one is on every device, so this is how large type looks the same everywhere.
 */
import { INK } from "./palette.ts";
import { cached, type Context, type Sprite } from "./sprite.ts";

/** Each letter's width and centre line. A capital's centre line runs from y = 0 to y = 10. */
// deno-fmt-ignore
const LETTERS: Readonly<Record<string, readonly [width: number, path: string]>> = {
  "A": [8, "M0 10L3.5 .4Q4-.3 4.5 .4L8 10M1.3 7.2H6.7"],
  "B": [6.6, "M0 4.8H3.6A2.4 2.4 0 0 0 3.6 0H0V10H4A2.6 2.6 0 0 0 4 4.8"],
  "C": [7.6, "M7.6 1.1A4.7 5 0 1 0 7.6 8.9"],
  "D": [7.4, "M0 0V10H2.6A4.8 5 0 0 0 2.6 0Z"],
  "E": [5.8, "M5.8 0H0V10H5.8M0 4.9H4.8"],
  "F": [5.6, "M5.6 0H0V10M0 5.2H4.6"],
  "G": [8.4, "M7.4 1A4.7 5 0 1 0 8.4 8V5.4H5.2"],
  "H": [7, "M0 0V10M7 0V10M0 5H7"],
  "I": [0, "M0 0V10"],
  "J": [5.4, "M5.4 0V7.2A2.75 2.75 0 0 1 0 8"],
  "K": [6.6, "M0 0V10M6.2 0L0 6.2M2.4 4.2L6.6 10"],
  "L": [5.4, "M0 0V10H5.4"],
  "M": [9, "M0 10V0L4.5 6.6L9 0V10"],
  "N": [7.2, "M0 10V0L7.2 10V0"],
  "O": [9, "M4.5 0A4.5 5 0 0 0 4.5 10A4.5 5 0 0 0 4.5 0"],
  "P": [6.4, "M0 10V0H3.4A3 3 0 0 1 3.4 6H0"],
  "Q": [9, "M4.5 0A4.5 5 0 0 0 4.5 10A4.5 5 0 0 0 4.5 0M5.6 7L9 10.4"],
  "R": [6.6, "M0 10V0H3.4A2.9 2.9 0 0 1 3.4 5.8H0M3.6 5.9L6.6 10"],
  "S": [6.4, "M5.9 .9C4-.6 .3-.2 .3 2.4C.3 5.6 6.4 4.2 6.4 7.5C6.4 10.4 2 10.6 0 8.8"],
  "T": [7.4, "M0 0H7.4M3.7 0V10"],
  "U": [7.2, "M0 0V6.4A3.6 3.6 0 0 0 7.2 6.4V0"],
  "V": [7.8, "M0 0L3.9 10L7.8 0"],
  "W": [11.6, "M0 0L2.7 10L5.8 1.6L8.9 10L11.6 0"],
  "X": [7.2, "M0 0L7.2 10M7.2 0L0 10"],
  "Y": [7.4, "M0 0L3.7 5.6L7.4 0M3.7 5.6V10"],
  "Z": [6.8, "M0 0H6.8L0 10H6.8"],
  "0": [6.4, "M0 3.4A3.2 3.4 0 0 1 6.4 3.4V6.6A3.2 3.4 0 0 1 0 6.6Z"],
  "1": [4.4, "M.2 2L3.4 0V10"],
  "2": [6.4, "M.2 1.8C1.4-.8 6-.6 6 2.8C6 5 2.6 7 .2 10H6.4"],
  "3": [6.4, "M.4 1C2.4-.8 6-.1 6 2.4C6 4 4.6 4.8 3 4.8C5 4.8 6.4 5.7 6.4 7.4C6.4 10.3 2 10.7 0 8.8"],
  "4": [6.8, "M5.2 10V0L0 7.2H6.8"],
  "5": [6.4, "M5.8 0H1L.6 4.6C3 3.3 6.4 4 6.4 6.9C6.4 10.3 2 10.7 0 8.8"],
  "6": [6.4, "M5 0C2 .4 0 3.2 0 6.8A3.2 3.2 0 0 0 6.4 6.8A3.2 3.2 0 0 0 0 6.8"],
  "7": [6.4, "M0 0H6.4L2.2 10"],
  "8": [6.4, "M3.2 4.7A2.7 2.35 0 0 1 3.2 0A2.7 2.35 0 0 1 3.2 4.7A3.2 2.65 0 0 0 3.2 10A3.2 2.65 0 0 0 3.2 4.7"],
  "9": [6.4, "M1.4 10C4.4 9.6 6.4 6.8 6.4 3.2A3.2 3.2 0 0 0 0 3.2A3.2 3.2 0 0 0 6.4 3.2"],
  " ": [1.6, ""],
  "!": [0, "M0 0V6M0 9.9V10"],
  "?": [5.6, "M0 1.4C1.4-.8 5.6-.4 5.6 2.4C5.6 4.4 2.8 4.4 2.8 6.2M2.8 9.9V10"],
  ".": [0, "M0 9.9V10"],
  ",": [0.4, "M.4 9.6L0 11.2"],
  ":": [0, "M0 3V3.1M0 8V8.1"],
  "'": [0.3, "M.3 0L0 2.2"],
  "-": [3.6, "M0 5.4H3.6"],
  "+": [6, "M0 5H6M3 2V8"],
  "×": [5, "M0 3.6L5 9M5 3.6L0 9"],
  "/": [4, "M4 0L0 10"],
};

const LETTER_HEIGHT = 10;
const LETTER_GAP = 3.7;
const STROKE = 2.5;
const OUTLINED_STROKE = 4.7;
const SHADOW_DROP = 0.8;

/** The space between two letters that are set one by one, as a share of their size. */
export const LETTER_SPACING = (LETTER_GAP - STROKE) / (LETTER_HEIGHT + STROKE);

/** For what the letters above can't spell, such as names. */
export const SYSTEM_FONT =
  `ui-rounded, "SF Pro Rounded", "Arial Rounded MT Bold", Nunito, system-ui, sans-serif`;

interface Line {
  readonly path: Path2D;
  readonly width: number;
}

const lineOf = cached((text: string): Line => {
  const path = new Path2D();
  let x = 0;
  for (const character of text.toUpperCase().replace("’", "'").replace(/[−–]/g, "-")) {
    const [width, outline] = LETTERS[character] ?? LETTERS["?"];
    path.addPath(new Path2D(outline), { e: x });
    x += width + LETTER_GAP;
  }
  return { path, width: Math.max(0, x - LETTER_GAP) };
});

/** Units that `text` takes up when its capitals are `size` high. */
export function letteringWidth(text: string, size: number): number {
  return (lineOf(text).width + STROKE) * size / (LETTER_HEIGHT + STROKE);
}

/** Strokes outlined text centred on a point. In a frame, `Brush.text` is much cheaper. */
export function paintLettering(
  context: Context,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  const { path, width } = lineOf(text);
  const scale = size / (LETTER_HEIGHT + STROKE);
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.translate(-width / 2, SHADOW_DROP - LETTER_HEIGHT / 2);
  context.lineCap = context.lineJoin = "round";
  context.strokeStyle = INK;
  context.lineWidth = OUTLINED_STROKE;
  context.stroke(path);
  context.translate(0, -SHADOW_DROP);
  context.stroke(path);
  context.strokeStyle = colour;
  context.lineWidth = STROKE;
  context.stroke(path);
  context.restore();
}

/** The sprite of a text, by its size, then its colour, then the text. */
export const letteringSprite = cached((size: number) =>
  cached((colour: string) =>
    cached((text: string): Sprite => ({
      width: letteringWidth(text, size) + size * 0.3,
      height: size * 1.5,
      paint: (context) => paintLettering(context, text, 0, 0, size, colour),
    }), 48)
  )
);
