/** Large type: heavy capitals with an outline and a shadow, which stand out on any backdrop. */
import { cachedPerFont, font, measureText } from "./font.ts";
import { INK } from "./palette.ts";
import { cached, type Context, type Sprite } from "./sprite.ts";

/** Text is set at this size and scaled. The lengths below are at this size too. */
const SET_SIZE = 100;
/** The baseline is below the centre by half the height of a capital. */
const CAPITALS = { font: font(130, 900), baseline: 46 };
/** Chinese and Japanese fill their whole square, so smaller type is as high. */
const SQUARES = { font: font(112, 900), baseline: 42 };
const SQUARE_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const OUTLINE = 10;
const SHADOW_DROP = 6;
/** Room for the soft edge of the outline. */
const MARGIN = 4;

interface Line {
  readonly capitals: string;
  readonly type: typeof CAPITALS;
  readonly advance: number;
  /** Of a box about the centre that holds all the ink: accents, tails and the outline. */
  readonly width: number;
  readonly height: number;
}

const lineOf = cachedPerFont((text: string): Line => {
  const capitals = text.toUpperCase();
  const type = SQUARE_SCRIPT.test(text) ? SQUARES : CAPITALS;
  const ink = measureText(capitals, type.font);
  const across = Math.max(ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight, ink.width / 2);
  const above = ink.actualBoundingBoxAscent - type.baseline;
  const below = ink.actualBoundingBoxDescent + type.baseline + SHADOW_DROP;
  return {
    capitals,
    type,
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
  const { capitals, type } = lineOf(text);
  context.save();
  context.translate(x, y);
  context.scale(size / SET_SIZE, size / SET_SIZE);
  context.font = type.font;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  context.lineJoin = "round";
  context.lineWidth = OUTLINE * 2;
  context.strokeStyle = INK;
  context.strokeText(capitals, 0, type.baseline + SHADOW_DROP);
  context.strokeText(capitals, 0, type.baseline);
  context.fillStyle = colour;
  context.fillText(capitals, 0, type.baseline);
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
