import { paintEmblem } from "../canvas/brush.ts";
import { fade } from "../canvas/colour.ts";
import { cachedPerFont, font, measureText } from "../canvas/font.ts";
import { INK, PLAYER_STYLES } from "../canvas/palette.ts";
import { cached, type Sprite } from "../canvas/sprite.ts";

/** Units. */
export const TAG_HEIGHT = 48;
const EMBLEM = 26;
const PADDING = 15;
/** Units. A longer name is cut, so that eight tags fit side by side. */
const MAX_NAME_WIDTH = 190;
const FONT = font(30);

function widthOf(text: string): number {
  return measureText(text, FONT).width;
}

/** A name may be squeezed by a quarter; beyond that it loses whole characters from its end. */
function shorten(name: string): string {
  const characters = [...new Intl.Segmenter().segment(name)];
  let text = name;
  while (widthOf(text) > MAX_NAME_WIDTH / 0.75 && characters.length > 1) {
    text = name.slice(0, characters.pop()!.index) + "…";
  }
  return text;
}

function createTag(slot: number, name: string, filled: boolean): Sprite {
  const { colour } = PLAYER_STYLES[slot];
  const text = shorten(name);
  const textWidth = Math.min(widthOf(text), MAX_NAME_WIDTH);
  const width = PADDING * 2 + EMBLEM + (text ? textWidth + 12 : 0);
  return {
    width,
    height: TAG_HEIGHT,
    paint(context): void {
      const ink = filled ? INK : colour;
      context.fillStyle = filled ? colour : fade(INK, 0.72);
      context.roundRect(-width / 2, -TAG_HEIGHT / 2, width, TAG_HEIGHT, TAG_HEIGHT / 2);
      context.fill();
      paintEmblem(context, slot, PADDING + (EMBLEM - width) / 2, 0, EMBLEM, ink);
      context.font = FONT;
      context.textAlign = "left";
      context.fillStyle = ink;
      context.fillText(text, PADDING + EMBLEM + 9 - width / 2, 10.5, MAX_NAME_WIDTH);
    },
  };
}

const tagsOf = cachedPerFont((slot: number) =>
  cached((name: string) => [createTag(slot, name, false), createTag(slot, name, true)], 4)
);

/** A player's emblem and name on a pill, which is filled with their colour if they are mine. */
export function nameTag(slot: number, name: string, mine: boolean): Sprite {
  return tagsOf(slot)(name)[mine ? 1 : 0];
}
