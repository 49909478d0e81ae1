import type { LeaksState } from "../../../shared/games/leaks/state.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import { drawLeaks } from "./cracks.ts";
import { drawHowTo } from "./how_to.ts";
import { react } from "./reactions.ts";
import { paintTank } from "./tank.ts";
import { tune } from "./tune.ts";
import { drawSeaLife } from "./visits.ts";
import { drawTankWater } from "./water.ts";

export const art: GameArt<LeaksState> = {
  tune,
  paintBackdrop: paintTank,
  drawBehind(frame): void {
    drawSeaLife(frame);
    drawTankWater(frame);
  },
  drawInFront: drawLeaks,
  drawHowTo,
  react,
};
