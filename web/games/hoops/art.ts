import { levelOf } from "../../../shared/games/hoops/court.ts";
import type { HoopsState } from "../../../shared/games/hoops/state.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { builtInLevelWords } from "../../language/phrases.ts";
import type { Frame, GameArt } from "../../render/art/game_art.ts";
import { TAG_ROW_TOP } from "../../render/art/reserved_rows.ts";
import { cachedPerFont } from "../../render/canvas/font.ts";
import { drawHowTo } from "./how_to.ts";
import { drawPiecesBehind, drawPiecesInFront } from "./pieces.ts";
import { basketballSprite, bubbleSprite } from "./props.ts";
import { react } from "./reactions.ts";
import { paintRooftop } from "./rooftop.ts";
import { drawScoreboard, levelDeadline } from "./scoreboard.ts";
import { tune } from "./tune.ts";

/** Ticks for which a level's hint shows. */
const HINT_TICKS = 270;

const builtInWords = cachedPerFont(builtInLevelWords);

function drawHint({ brush, state, view: { world }, zoom }: Frame<HoopsState>): void {
  if (world.phase !== "playing" || state.rest > 0 || state.age >= HINT_TICKS) return;
  const { hint } = world.config ? levelOf(world) : builtInWords(levelOf(world));
  if (!hint) return;
  brush.context.globalAlpha = Math.min(1, (HINT_TICKS - state.age) / 20);
  const size = 44 * Math.min(zoom, 1.4);
  brush.text(hint, ARENA_WIDTH / 2, TAG_ROW_TOP - 44, size);
  brush.context.globalAlpha = 1;
}

export const art: GameArt<HoopsState> = {
  tune,
  paintBackdrop: paintRooftop,
  drawBehind: drawPiecesBehind,
  drawHud: drawScoreboard,
  deadline: levelDeadline,
  ballSkin: ({ kind }) => kind === "bubble" ? bubbleSprite : basketballSprite,
  drawInFront(frame): void {
    drawPiecesInFront(frame);
    drawHint(frame);
  },
  drawHowTo,
  react,
};
