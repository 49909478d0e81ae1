import { multiplierOf } from "../../../shared/games/wall/arrival.ts";
import type { WallState } from "../../../shared/games/wall/state.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import { GOLD } from "../../render/canvas/palette.ts";
import { drawComingWall } from "./bricks.ts";
import { drawGuides } from "./guides.ts";
import { drawHowTo } from "./how_to.ts";
import { react } from "./reactions.ts";
import { paintRunway } from "./runway.ts";
import { tune } from "./tune.ts";

const MULTIPLIERS = ["", "", "×2", "×3", "×4"];

export const art: GameArt<WallState> = {
  tune,
  paintBackdrop: paintRunway,
  drawBehind: drawComingWall,
  drawHud({ brush, state }): void {
    const text = MULTIPLIERS[multiplierOf(state)];
    if (text) brush.text(text, ARENA_WIDTH - 130, 68, 80, GOLD);
  },
  drawInFront: drawGuides,
  drawHowTo,
  react,
};
