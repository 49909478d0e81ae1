import { beat } from "./beat/beat.ts";
import { bridge } from "./bridge/bridge.ts";
import { classic } from "./classic/classic.ts";
import { hoops } from "./hoops/hoops.ts";
import { keepUp } from "./keep-up/keep_up.ts";
import { leaks } from "./leaks/leaks.ts";
import { meadow } from "./meadow/meadow.ts";
import { rally } from "./rally/rally.ts";
import { slice } from "./slice/slice.ts";
import { statues } from "./statues/statues.ts";
import { wall } from "./wall/wall.ts";

/** Every game, in the order of the menus. Each needs a line in the page's registry too. */
export const GAMES = [
  classic,
  keepUp,
  rally,
  meadow,
  hoops,
  leaks,
  wall,
  slice,
  beat,
  statues,
  bridge,
] as const;

export type GameId = (typeof GAMES)[number]["id"];

/** What people play with in the lobby, and in the demo. */
export const LOBBY_GAME = classic;

/** The game that people make levels for, and the format of those levels. */
export const LEVEL_GAME = hoops;
export * from "./hoops/level/mod.ts";
