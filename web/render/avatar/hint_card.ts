import type { Hint } from "../../../shared/body/hints.ts";
import { ARENA_WIDTH, laneAt } from "../../../shared/world/arena.ts";
import { hintText } from "../../language/phrases.ts";
import type { Frame } from "../art/game_art.ts";
import { TAG_ROW_TOP } from "../art/reserved_rows.ts";
import { fade } from "../canvas/colour.ts";
import { cachedPerFont } from "../canvas/font.ts";
import { INK, PAPER, PLAYER_STYLES } from "../canvas/palette.ts";
import { cached, type Sprite } from "../canvas/sprite.ts";
import { paintWrapped } from "../canvas/wrap.ts";
import { HINT_PICTURES } from "./hint_pictures.ts";

/** By slot. */
export type Hints = readonly (Hint | null | undefined)[];

/** Units. */
const WIDTH = 300;
const HEIGHT = 270;
const TEXT = { size: 36, lineHeight: 38, width: 264 };

/** The card is large in an empty lane, and small over the legs of someone who is still playing. */
const SCALE = { unseen: 1.35, seen: 0.8 };

function createCard(slot: number, hint: Hint): Sprite {
  const { colour } = PLAYER_STYLES[slot];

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
      context.fillStyle = PAPER;
      paintWrapped(context, hintText(hint), 88, TEXT);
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
