import type { Mode } from "../../../shared/games/modes.ts";
import type { Choice, PresetId } from "../../../shared/games/playlists.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import type { Setting } from "../../../shared/protocol/control/room_view.ts";
import type { Difficulty } from "../../../shared/world/world.ts";

interface Description {
  readonly name: string;
  readonly goal: string;
}

const PRESET_TEXTS: Readonly<Record<PresetId, Description>> = {
  "party": { name: "Party", goal: "A new mix of games each time, for one team score." },
  "little-ones": { name: "Little ones", goal: "The simplest games, and nobody loses." },
  "seated": { name: "Seated", goal: "The games that are best from a chair." },
  "break-10": { name: "10-minute break", goal: "A movement break: a warm-up, then six games." },
  "break-20": { name: "20-minute break", goal: "A movement break: a warm-up, then twelve games." },
};

/** What a mode is called, and its one line of explanation. */
export function describeMode(mode: Mode): Description {
  return GAMES.find((game) => game.id === mode) ?? PRESET_TEXTS.party;
}

/** The same for a game, a preset or the host's own list. */
export function describeChoice({ mode, playlist }: Choice): Description {
  if (mode !== "party") return describeMode(mode);
  if (typeof playlist === "string") return PRESET_TEXTS[playlist];
  return { name: "Own list", goal: playlist.map((game) => describeMode(game).name).join(", ") };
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
