import type { MeadowState } from "../../../shared/games/meadow/field.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import { drawActors } from "./actors.ts";
import { drawGrass, paintTurf } from "./grass.ts";
import { drawHowTo } from "./how_to.ts";
import { react } from "./reactions.ts";
import { tune } from "./tune.ts";

export const art: GameArt<MeadowState> = {
  tune,
  paintBackdrop: paintTurf,
  drawBehind: drawGrass,
  hudInFront: true,
  ballSkin: () => null,
  drawInFront: drawActors,
  drawHowTo,
  react,
};
