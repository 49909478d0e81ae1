import { hoops } from "../../../shared/games/hoops/hoops.ts";
import { LEVELS } from "../../../shared/games/hoops/level/built_in.ts";
import type { Game } from "../../../shared/world/game.ts";
import { playRound } from "../../support/world/play_round.ts";

export interface LevelResult {
  level: number;
  name: string;
  players: number;
  /** The share of rounds in which the level was finished within its time, at normal difficulty. */
  finished: number;
  /** The mean time that those took. */
  seconds: number;
}

/** Seconds that bots take to finish a level, or nothing if they run out of time. */
export function playLevel(level: number, players: number, seed: number): number | undefined {
  let cleared = false;
  const { seconds } = playRound({
    game: "hoops",
    players,
    seed,
    round: { level },
    onTick(world): boolean {
      cleared = world.events.some(({ kind }) => kind === "cleared");
      return world.round.level !== level;
    },
  });
  return cleared ? seconds : undefined;
}

/** Has one bot, and then four, play each level of Hoops in so many seeded rounds, if it is a game given. */
export function finishLevels(games: readonly Game[], rounds: number): LevelResult[] {
  if (!games.includes(hoops)) return [];
  return LEVELS.flatMap(({ name }, level) =>
    [1, 4].map((players) => {
      const times = Array.from(
        { length: rounds },
        (_, round) => playLevel(level, players, round + 1),
      )
        .filter((seconds) => seconds !== undefined);
      const seconds = times.reduce((sum, time) => sum + time, 0) / Math.max(times.length, 1);
      return { level, name, players, finished: times.length / rounds, seconds };
    })
  );
}
