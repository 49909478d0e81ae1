import type { Mode } from "../../../shared/games/modes.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import type { Setting } from "../../../shared/protocol/control/room_view.ts";
import type { Difficulty } from "../../../shared/world/world.ts";

const PARTY = { name: "Party", goal: "The scored games in a row, for one team score." };

/** What a mode is called, and its one line of explanation. */
export function describeMode(mode: Mode): { name: string; goal: string } {
  return GAMES.find((game) => game.id === mode) ?? PARTY;
}

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  "easy": "Easy",
  "normal": "Normal",
  "hard": "Hard",
  "cant-lose": "Can’t lose",
};

export function describeLength(seconds: number): string {
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function describeSetting({ difficulty, roundSeconds }: Setting): string {
  return `${DIFFICULTY_NAMES[difficulty]} · ${describeLength(roundSeconds)}`;
}

/** Why a lost round of this game ended. */
export function describeDefeat(mode: Mode): string {
  return GAMES.find((game) => game.id === mode)?.defeat ?? "Out of lives";
}
