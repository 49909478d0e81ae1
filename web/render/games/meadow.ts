import type { MeadowState } from "../../../shared/games/meadow/field.ts";
import type { GameArt } from "../game_art.ts";
import { drawActors } from "./meadow/actors.ts";
import { drawGrass, paintTurf } from "./meadow/grass.ts";
import { drawHowTo } from "./meadow/how_to.ts";
import { react } from "./meadow/reactions.ts";

export const meadowArt: GameArt<MeadowState> = {
  id: "meadow",
  paintBackdrop: paintTurf,
  drawBehind: drawGrass,
  ballSkin: () => null,
  drawInFront: drawActors,
  drawHowTo,
  react,
};
