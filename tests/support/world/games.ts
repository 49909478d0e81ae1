import { GAMES } from "../../../shared/games/registry.ts";
import { type Game, gameOf } from "../../../shared/world/game.ts";
import { startRound } from "../../../shared/world/round.ts";
import { step } from "../../../shared/world/step.ts";
import type { Round, World } from "../../../shared/world/world.ts";

/** The registry's game that a world is playing. */
export function gameIn(world: Pick<World, "round">): Game {
  return gameOf(world, GAMES);
}

export function stepGame(world: World): void {
  step(world, gameIn(world));
}

export function startGame(world: World, round: Round, countdown = 0): void {
  startRound(world, gameIn({ round }), round, countdown);
}
