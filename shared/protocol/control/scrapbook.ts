/** What a room remembers of its evenings. */
import type { Playlist } from "../../games/playlists.ts";
import type { GameId } from "../../games/registry.ts";

export const BADGE_IDS = [
  "first-party",
  "new-best",
  "full-house",
  "on-the-move",
  "explorers",
  "regulars",
] as const;
export type BadgeId = (typeof BADGE_IDS)[number];

/** People in one round for `full-house`, and days with a party for `regulars`. */
export const BADGE_GOALS = { people: 4, days: 3 } as const;

export interface PastParty {
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly playlist: Playlist;
  readonly total: number;
  /** How many played in its last round, not counting bots. */
  readonly people: number;
}

export interface Scrapbook {
  /** The latest first. */
  readonly parties: readonly PastParty[];
  /** The team's, in the order in which they were earned. */
  readonly badges: readonly BadgeId[];
  /** Those of the last round. */
  readonly newBadges: readonly BadgeId[];
  /** In a kept room, the `round.level` at which each game with levels goes on. */
  readonly progress: Readonly<Partial<Record<GameId, number>>>;
}
