/** Large type: heavy capitals with an outline and a shadow, which stand out on any backdrop. */
import { cachedPerFont, font, measureText } from "./font.ts";
import { INK } from "./palette.ts";
import { cached, type Context, type Sprite } from "./sprite.ts";

/** Text is set at this size and scaled. The lengths below are at this size too. */
const SET_SIZE = 100;
const FONT = font(130, 900);
/** Below the centre, by half the height of a capital. */
const BASELINE = 46;
const OUTLINE = 10;
const SHADOW_DROP = 6;
/** Room for the soft edge of the outline. */
const MARGIN = 4;

interface Line {
  readonly capitals: string;
  readonly advance: number;
  /** Of a box about the centre that holds all the ink: accents, tails and the outline. */
  readonly width: number;
  readonly height: number;
}

const lineOf = cachedPerFont((text: string): Line => {
  const capitals = text.toUpperCase();
  const ink = measureText(capitals, FONT);
  const across = Math.max(ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight, ink.width / 2);
  const above = ink.actualBoundingBoxAscent - BASELINE;
  const below = ink.actualBoundingBoxDescent + BASELINE + SHADOW_DROP;
  return {
    capitals,
    advance: ink.width,
    width: 2 * (across + OUTLINE + MARGIN),
    height: 2 * (Math.max(above, below) + OUTLINE + MARGIN),
  };
});

/** Units that `text` takes up when its capitals are about `size` high. */
export function letteringWidth(text: string, size: number): number {
  return lineOf(text).advance * size / SET_SIZE;
}

/** Paints outlined text centred on a point. In a frame, `Brush.text` is much cheaper. */
export function paintLettering(
  context: Context,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  const { capitals } = lineOf(text);
  context.save();
  context.translate(x, y);
  context.scale(size / SET_SIZE, size / SET_SIZE);
  context.font = FONT;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  context.lineJoin = "round";
  context.lineWidth = OUTLINE * 2;
  context.strokeStyle = INK;
  context.strokeText(capitals, 0, BASELINE + SHADOW_DROP);
  context.strokeText(capitals, 0, BASELINE);
  context.fillStyle = colour;
  context.fillText(capitals, 0, BASELINE);
  context.restore();
}

/** The sprite of a text, by its size, then its colour, then the text. */
export const letteringSprite = cachedPerFont((size: number) =>
  cached((colour: string) =>
    cached((text: string): Sprite => ({
      width: lineOf(text).width * size / SET_SIZE,
      height: lineOf(text).height * size / SET_SIZE,
      paint: (context) => paintLettering(context, text, 0, 0, size, colour),
    }), 48)
  )
);
