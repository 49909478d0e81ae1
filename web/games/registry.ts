import type { GameArt } from "../render/art/game_art.ts";
import { classicArt } from "./classic/art.ts";
import { hoopsArt } from "./hoops/art.ts";
import { keepUpArt } from "./keep_up/art.ts";
import { meadowArt } from "./meadow/art.ts";
import { rallyArt } from "./rally/art.ts";

const GAME_ART: readonly GameArt[] = [
  classicArt,
  keepUpArt,
  rallyArt,
  meadowArt,
  hoopsArt,
];

/** A game with no art of its own is drawn as Classic is, so it can be played from its first day. */
export function artOf(gameId: string): GameArt {
  for (const art of GAME_ART) if (art.id === gameId) return art;
  return classicArt;
}
