import type { Hint } from "../../../shared/body/hints.ts";
import { ARENA_WIDTH, laneAt } from "../../../shared/world/arena.ts";
import type { Frame } from "../art/game_art.ts";
import { TAG_ROW_TOP } from "../art/reserved_rows.ts";
import { fade } from "../canvas/colour.ts";
import { cachedPerFont, font, measureText } from "../canvas/font.ts";
import { INK, PAPER, PLAYER_STYLES } from "../canvas/palette.ts";
import { cached, type Sprite } from "../canvas/sprite.ts";
import { HINT_PICTURES } from "./hint_pictures.ts";
import { HINT_WORDS } from "./hint_words.ts";

/** By slot. */
export type Hints = readonly (Hint | null | undefined)[];

/** Units. */
const WIDTH = 300;
const HEIGHT = 270;
const TEXT_WIDTH = 264;
const LINE_HEIGHT = 38;
const FONT = font(36);

/** The card is large in an empty lane, and small over the legs of someone who is still playing. */
const SCALE = { unseen: 1.35, seen: 0.8 };

/** One line if it fits, and else the two whose longer is the shortest. */
function linesOf(text: string): string[] {
  const widthOf = (lines: string[]): number =>
    Math.max(...lines.map((line) => measureText(line, FONT).width));
  if (widthOf([text]) <= TEXT_WIDTH) return [text];
  const words = text.split(" ");
  return words.map((_, at) => [words.slice(0, at).join(" "), words.slice(at).join(" ")])
    .reduce((best, lines) => widthOf(lines) < widthOf(best) ? lines : best);
}

function createCard(slot: number, hint: Hint): Sprite {
  const { colour } = PLAYER_STYLES[slot];
  const lines = linesOf(HINT_WORDS[hint]);
  return {
    width: WIDTH,
    height: HEIGHT,
    paint(context): void {
      context.fillStyle = fade(INK, 0.85);
      context.strokeStyle = colour;
      context.lineWidth = 6;
      context.roundRect(6 - WIDTH / 2, 6 - HEIGHT / 2, WIDTH - 12, HEIGHT - 12, 32);
      context.fill();
      context.stroke();
      context.font = FONT;
      context.textAlign = "center";
      context.fillStyle = PAPER;
      lines.forEach((line, row) => {
        context.fillText(line, 0, 88 + (row - (lines.length - 1) / 2) * LINE_HEIGHT, TEXT_WIDTH);
      });
      context.translate(0, -44);
      HINT_PICTURES[hint](context, colour);
    },
  };
}

const cardsOf = cachedPerFont((slot: number) => cached((hint: Hint) => createCard(slot, hint)));

/** Draws each player's framing hint at the foot of their lane. */
export function drawHints({ brush, zoom, view: { bodies } }: Frame, hints?: Hints): void {
  for (let lane = 0; lane < bodies.length; lane++) {
    const { slot, pose } = bodies[lane];
    const hint = hints?.[slot];
    if (!hint) continue;
    const wanted = pose.seen === 0 ? SCALE.unseen : Math.min(SCALE.seen * zoom, SCALE.unseen);
    const scale = Math.min(wanted, ARENA_WIDTH / bodies.length / WIDTH);
    const { centre } = laneAt(lane, bodies.length);
    brush.sprite(cardsOf(slot)(hint), centre, TAG_ROW_TOP - HEIGHT / 2 * scale, scale);
  }
}
