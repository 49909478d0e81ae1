/** Sets a short text in one line or two, in any script. */
import { font, measureText } from "./font.ts";
import type { Context } from "./sprite.ts";

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u;
/** No line may begin with one of these. */
const CLINGS = /[\p{Pe}\p{Pf}\p{Po}ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]/u;
const ENDS_PHRASE = /[\s、。，！？：]$/u;
const ENDS_SENTENCE = /([.!?:] |[。！？])$/u;
const HIRAGANA = /\p{sc=Hiragana}/u;

/** How much longer a line seems for being broken between these two characters. */
function awkwardness(before: string, after: string): number {
  if (CLINGS.test(after)) return 4;
  if (ENDS_PHRASE.test(before)) return 1;
  // A Japanese word ends in hiragana, and the next mostly begins in another script.
  if (HIRAGANA.test(before) && !HIRAGANA.test(after)) return 1.2;
  return UNSPACED.test(before + after) ? 1.6 : 3;
}

/**
 * The two lines whose longer is the shortest, broken between words wherever there are any. Two
 * sentences that each fit in `room` have a line each.
 */
export function splitInTwo(text: string, widthOf: (line: string) => number, room = 0): string[] {
  const characters = [...new Intl.Segmenter().segment(text)];
  let best = { lines: [text], cost: Infinity };
  characters.slice(1).forEach(({ segment, index }, at) => {
    const lines = [text.slice(0, index).trim(), text.slice(index).trim()];
    const width = Math.max(...lines.map(widthOf));
    const isNeat = width <= room && ENDS_SENTENCE.test(text.slice(0, index));
    const cost = width * (isNeat ? 0.5 : awkwardness(characters[at].segment, segment));
    if (cost < best.cost) best = { lines, cost };
  });
  return best.lines;
}

/** Paints text centred on a baseline. What is wider than `width` takes two lines, and then shrinks. */
export function paintWrapped(
  context: Context,
  text: string,
  baseline: number,
  { size, lineHeight, width }: { size: number; lineHeight: number; width: number },
): void {
  const widthOf = (line: string): number => measureText(line, font(size)).width;
  const lines = widthOf(text) <= width ? [text] : splitInTwo(text, widthOf, width);
  context.font = font(size * Math.min(1, width / Math.max(...lines.map(widthOf))));
  context.textAlign = "center";
  lines.forEach((line, row) => {
    context.fillText(line, 0, baseline + (row - (lines.length - 1) / 2) * lineHeight);
  });
}
