import type { Mode } from "../../../shared/games/modes.ts";
import { GAMES } from "../../../shared/games/registry.ts";

const PARTY = { name: "Party", goal: "The scored games in a row, for one team score." };

/** What a mode is called, and its one line of explanation. */
export function describeMode(mode: Mode): { name: string; goal: string } {
  return GAMES.find((game) => game.id === mode) ?? PARTY;
}
