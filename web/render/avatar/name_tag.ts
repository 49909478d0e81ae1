import { paintEmblem } from "../canvas/brush.ts";
import { fade } from "../canvas/colour.ts";
import { cachedPerFont, font, measureText } from "../canvas/font.ts";
import { INK, PLAYER_STYLES } from "../canvas/palette.ts";
import { cached, type Sprite } from "../canvas/sprite.ts";
import { splitInTwo } from "../canvas/wrap.ts";

/** Units. */
export const TAG_HEIGHT = 48;
const EMBLEM = 26;
const PADDING = 15;
/** How far the baseline is below the middle of a line, as a share of the type's size. */
const BASELINE = 0.35;
/** Units. A longer name is set smaller, so that eight tags fit side by side. */
const MAX_NAME_WIDTH = 190;
/** Type may be squeezed to this share of its width. */
const SQUEEZE = 0.75;
/** Units: the size of type on one line, the least that it shrinks to there, and its size on two. */
const SIZE = { usual: 30, least: 23, twoLines: 21 };

/** Fits the whole of a name on the tag, however wide it is, and however tall its marks. */
function setName(name: string): { lines: string[]; size: number; width: number } {
  const ink = measureText(name, font(SIZE.usual));
  const reach = Math.max(
    ink.actualBoundingBoxAscent - BASELINE * SIZE.usual,
    ink.actualBoundingBoxDescent + BASELINE * SIZE.usual,
  );
  const across = MAX_NAME_WIDTH / SQUEEZE / ink.width;
  const isLong = across * SIZE.usual < SIZE.least;
  const size = isLong ? SIZE.twoLines : SIZE.usual * Math.min(1, across, TAG_HEIGHT / 2 / reach);
  const widthOf = (line: string): number => measureText(line, font(size)).width;
  const lines = isLong ? splitInTwo(name, widthOf) : [name];
  return { lines, size, width: Math.min(Math.max(...lines.map(widthOf)), MAX_NAME_WIDTH) };
}

function createTag(slot: number, name: string, filled: boolean): Sprite {
  const { colour } = PLAYER_STYLES[slot];
  const { lines, size, width: textWidth } = setName(name);
  const width = PADDING * 2 + EMBLEM + (name ? textWidth + 12 : 0);
  return {
    width,
    height: TAG_HEIGHT,
    paint(context): void {
      const ink = filled ? INK : colour;
      context.fillStyle = filled ? colour : fade(INK, 0.72);
      context.roundRect(-width / 2, -TAG_HEIGHT / 2, width, TAG_HEIGHT, TAG_HEIGHT / 2);
      context.fill();
      paintEmblem(context, slot, PADDING + (EMBLEM - width) / 2, 0, EMBLEM, ink);
      context.font = font(size);
      context.textAlign = "left";
      context.fillStyle = ink;
      lines.forEach((line, row) => {
        const y = (row - (lines.length - 1) / 2 + BASELINE) * size;
        context.fillText(line, PADDING + EMBLEM + 9 - width / 2, y, MAX_NAME_WIDTH);
      });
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
