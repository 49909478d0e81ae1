/** What a party plays: the host's own list of games, or a preset that draws them by their traits. */
import type { Game } from "../world/game.ts";
import type { Difficulty } from "../world/world.ts";
import type { Mode } from "./modes.ts";
import { type GameId, GAMES } from "./registry.ts";

export const PRESET_IDS = ["party", "little-ones", "seated", "break-10", "break-20"] as const;
export type PresetId = (typeof PRESET_IDS)[number];
export type Playlist = PresetId | GameId[];

/** Games in a host's own list: about twenty minutes of them. */
export const MAX_PLAYLIST_LENGTH = 12;

/** The games that a playlist may hold. */
export const SCORED_GAMES = GAMES.filter((game) => game.scored);

/** What a playlist sets, whatever the host has chosen. */
export interface FixedSetting {
  readonly difficulty?: Difficulty;
  readonly roundSeconds?: number;
}

export interface Preset {
  readonly rounds: number;
  /** Every game does, if this is left out. */
  suits?(game: Game): boolean;
  readonly fixes?: FixedSetting;
  /** Its first round is a short warm-up, and it repeats games if there are too few to fill it. */
  readonly isBreak?: boolean;
}

/** Seconds. Long enough to get the arms moving, in a game that does not tire them. */
export const WARM_UP_SECONDS = 45;

/**
 * A round takes 21 s more than its length, with its countdown and results. Nobody loses in a break,
 * since a lost round would cut it short.
 */
export const PRESETS: Readonly<Record<PresetId, Preset>> = {
  "party": { rounds: 5 },
  "little-ones": { rounds: 4, suits: (game) => !game.tricky, fixes: { difficulty: "cant-lose" } },
  "seated": { rounds: 5, suits: (game) => !game.bestStanding },
  "break-10": { rounds: 7, fixes: { difficulty: "cant-lose", roundSeconds: 70 }, isBreak: true },
  "break-20": { rounds: 13, fixes: { difficulty: "cant-lose", roundSeconds: 75 }, isBreak: true },
};

/** What a room is set to play. The playlist counts only in a party. */
export interface Choice {
  readonly mode: Mode;
  readonly playlist: Playlist;
}

export function presetOf({ mode, playlist }: Choice): Preset | undefined {
  return mode === "party" && typeof playlist === "string" ? PRESETS[playlist] : undefined;
}

export function isSameChoice(a: Choice, b: Choice): boolean {
  return a.mode === b.mode && (a.mode !== "party" || String(a.playlist) === String(b.playlist));
}
