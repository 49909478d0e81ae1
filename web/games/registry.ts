import type { GameId } from "../../shared/games/registry.ts";
import type { GameArt } from "../render/art/game_art.ts";

/** Each game's art, in a chunk of its own. A missing game, or one too many, is a type error. */
export const GAME_ART: Readonly<Record<GameId, () => Promise<{ art: GameArt }>>> = {
  "classic": () => import("./classic/art.ts"),
  "keep-up": () => import("./keep-up/art.ts"),
  "rally": () => import("./rally/art.ts"),
  "meadow": () => import("./meadow/art.ts"),
  "hoops": () => import("./hoops/art.ts"),
  "leaks": () => import("./leaks/art.ts"),
  "wall": () => import("./wall/art.ts"),
  "slice": () => import("./slice/art.ts"),
  "beat": () => import("./beat/art.ts"),
  "statues": () => import("./statues/art.ts"),
  "bridge": () => import("./bridge/art.ts"),
};
