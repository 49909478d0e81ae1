import { type GameId, GAMES } from "./registry.ts";

/** What a room can be set to play: one game, or a party of several. */
export type Mode = "party" | GameId;

export const GAME_IDS: readonly GameId[] = GAMES.map(({ id }) => id);
export const MODES: readonly Mode[] = ["party", ...GAME_IDS];

/** Whether a mode has a lobby, rounds and results. One that has none simply plays. */
export function hasRounds(mode: Mode): boolean {
  return GAMES.find(({ id }) => id === mode)?.scored ?? true;
}
