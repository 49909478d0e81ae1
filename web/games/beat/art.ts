import type { BeatState } from "../../../shared/games/beat/state.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import { HUD_BOTTOM } from "../../render/art/reserved_rows.ts";
import { GOLD } from "../../render/canvas/palette.ts";
import { cached } from "../../render/canvas/sprite.ts";
import { MAX_ZOOM } from "../../render/stage/hud.ts";
import { drawBand } from "./band.ts";
import { AUDIENCE_X, paintBandstand } from "./bandstand.ts";
import { drawHowTo } from "./how_to.ts";
import { drawNotes, drawTies } from "./notes.ts";
import { react } from "./reactions.ts";
import { songOf } from "./tune.ts";

const multiplierText = cached((multiplier: number) => `×${multiplier}`);

export const art: GameArt<BeatState> = {
  tuneNow: ({ seed }) => songOf(seed),
  paintBackdrop: paintBandstand,
  drawHowTo,
  react,
  drawInFront: drawNotes,

  drawBehind(frame): void {
    drawBand(frame);
    drawTies(frame);
  },

  /** Under the fans whom it stands for. */
  drawHud({ brush, state: { multiplier }, zoom }): void {
    if (multiplier < 2) return;
    const size = 48 * Math.min(zoom, MAX_ZOOM);
    brush.text(multiplierText(multiplier), AUDIENCE_X, HUD_BOTTOM + 28, size, GOLD);
  },
};
