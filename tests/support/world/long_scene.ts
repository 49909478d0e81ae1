/** A long scene of each game, played by bots, for comparing one engine's bits with another's. */
import { Bot } from "../../../shared/bots/bot.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import { checksum } from "../../../shared/world/checksum.ts";
import { createRound } from "../../../shared/world/world.ts";
import { gameIn, startGame, stepGame } from "./games.ts";
import { givePose, playing } from "./scenes.ts";

/** For each game: a hash of every tick's checksum, the players' deeds, and the last state whole. */
export function playLongScenes(ticks: number, seed = 1) {
  return GAMES.map(({ id }) => {
    const world = playing(id, 4, seed);
    const bots = world.players.map(({ slot }) => new Bot(slot, seed));
    let hash = 0;
    let deeds = 0;
    while (world.tick < ticks) {
      if (world.phase === "results") startGame(world, createRound(id, "hard", 0), 0);
      for (const [slot, bot] of world.tick % 2 ? [] : bots.entries()) {
        givePose(world, slot, bot.pose(world, gameIn(world)));
      }
      stepGame(world);
      hash = Math.imul(hash, 31) + checksum(world) | 0;
      deeds += world.events.filter(({ slot }) => slot !== NONE).length;
    }
    return { id, hash, deeds, end: JSON.stringify([world.round, world.balls, world.state]) };
  });
}

Object.assign(globalThis, { playLongScenes });
