import type { RoomRecord } from "../../store/record.ts";

/**
 * Bests that a record keeps, so that it stays small. Parties have a limit of their own, since every
 * draw makes a new one, which must not push out those of single games.
 */
export const MAX_BESTS = { games: 100, parties: 20 };

/** Keeps the score if it is the best under its key. Past the limit, the longest unplayed goes. */
export function enterBest({ best }: RoomRecord, key: string, score: number): void {
  const highest = Math.max(score, best[key] ?? score);
  // An object keeps its keys in the order in which they were added.
  delete best[key];
  best[key] = highest;
  const isParty = (key: string): boolean => key.startsWith("party/");
  const alike = Object.keys(best).filter((other) => isParty(other) === isParty(key));
  const limit = isParty(key) ? MAX_BESTS.parties : MAX_BESTS.games;
  for (const oldest of alike.slice(0, -limit)) delete best[oldest];
}
