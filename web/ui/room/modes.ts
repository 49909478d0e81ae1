import type { Mode } from "../../../shared/protocol/control_view.ts";
import { GAMES } from "../../../shared/game/games.ts";

const PARTY = { name: "Party", goal: "The scored games in a row, for one team score." };

/** What a mode is called, and its one line of explanation. */
export function describeMode(mode: Mode): { name: string; goal: string } {
  return GAMES.find((game) => game.id === mode) ?? PARTY;
}
