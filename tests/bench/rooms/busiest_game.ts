import { type GameId, GAMES } from "../../../shared/games/registry.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { createRound } from "../../../shared/world/world.ts";
import { startGame } from "../../support/world/games.ts";
import { median, rounded } from "../../support/quantile.ts";
import { playing } from "../../support/world/scenes.ts";
import { moving } from "../physics/motion.ts";
import { microsecondsPerTick } from "../physics/timing.ts";
import { PLAYERS } from "./contender.ts";

const ROUND_TICKS = 75 * TICKS_PER_SECOND;
const TURNS = 7;

function cost(game: GameId, seed: number): number {
  const world = playing(game, PLAYERS, seed);
  startGame(world, createRound(game, "cant-lose", 2 * ROUND_TICKS));
  return microsecondsPerTick(moving(world), ROUND_TICKS);
}

/** Microseconds that each game's step takes for eight players, the dearest first. */
export function gamesByCost(): [game: GameId, microseconds: number][] {
  const turns = Array.from({ length: TURNS }, (_, turn) => GAMES.map(({ id }) => cost(id, turn)));
  return GAMES
    .map(({ id }, index): [GameId, number] => [id, rounded(median(turns.map((t) => t[index])))])
    .sort((a, b) => b[1] - a[1]);
}
