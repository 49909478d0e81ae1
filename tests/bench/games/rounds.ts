import { type PlayedRound, playRound, type RoundOptions } from "../../support/world/play_round.ts";

/**
 * Seeded rounds with the trackers' lag. Half of the cameras are slow ones, and the lanes take turns
 * at having them. `vary` gives each round's further options.
 */
export function playRounds(
  game: string,
  count: number,
  vary: (round: number) => Partial<RoundOptions>,
): PlayedRound[] {
  return Array.from({ length: count }, (_, round) =>
    playRound({
      game,
      seed: 1000 + round,
      camera: (slot) => (round + (slot >> 1)) % 2 ? "slow" : "phone",
      ...vary(round),
    }));
}

export function mean<Item>(items: Item[], read: (item: Item, index: number) => number): number {
  return items.reduce((sum, item, index) => sum + read(item, index), 0) / items.length;
}

export const scoreOf = ({ world }: PlayedRound) => world.round.score;

/** A larger team's score varies less and takes longer to find, so it plays fewer rounds. */
export function roundsFor(players: number, alone: number): number {
  return Math.max(2, Math.round(alone / players / 2) * 2);
}
