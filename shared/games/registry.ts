import type { Game } from "../world/game.ts";
import { classic } from "./classic/classic.ts";
import { hoops } from "./hoops/hoops.ts";
import { keepUp } from "./keep_up/keep_up.ts";
import { meadow } from "./meadow/meadow.ts";
import { rally } from "./rally/rally.ts";

/** Every game. A party plays the scored ones in this order. */
export const GAMES: readonly Game[] = [
  classic,
  keepUp,
  rally,
  meadow,
  hoops,
];

export function gameById(id: string): Game {
  for (const game of GAMES) if (game.id === id) return game;
  throw new RangeError(`Cannot find the game ${JSON.stringify(id)}: there is none of that name`);
}
