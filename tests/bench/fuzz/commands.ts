import { GAME_IDS } from "../../../shared/games/modes.ts";
import { LEVEL_GAME, LEVELS, packLevel } from "../../../shared/games/registry.ts";
import { HINTS } from "../../../shared/body/hints.ts";
import { OPTIONS } from "../../../shared/protocol/cards/options.ts";
import { levelParts } from "../../../shared/protocol/control/level_parts.ts";
import type { ClientMessage } from "../../../shared/protocol/control/messages.ts";

export const KEY = "a-key-that-is-long-enough";

/** Every kind of command, as a page might send it. */
export const COMMANDS: readonly ClientMessage[] = [
  { type: "seats", seats: [{ name: "Al", input: "pointer" }, { name: "", input: "camera" }] },
  { type: "seats", seats: [{ name: "Vandal", input: "keyboard", person: 2 }], name: "Cy" },
  { type: "seats", seats: [{ name: "", input: "camera" }], spareNames: ["Reiher"] },
  { type: "seats", seats: [] },
  { type: "offer-seats", key: KEY },
  { type: "hints", hints: [0, 2].map((slot) => ({ slot, hint: HINTS[slot] })) },
  { type: "ready", ready: true },
  { type: "start" },
  { type: "pause", paused: true },
  { type: "pause", paused: false },
  ...Object.values(OPTIONS).map(([{ id }]) => ({ type: "vote" as const, option: id, sure: true })),
  { type: "skip-practice" },
  { type: "cheer" },
  { type: "helping-hand", player: 3, on: true },
  { type: "screen", screen: true },
  { type: "hidden", hidden: false },
  { type: "leave" },
  { type: "keep", kept: true },
  { type: "forget", person: 1 },
  { type: "restart-levels", game: LEVEL_GAME.id },
  { type: "offer-role", token: KEY },
  { type: "delete-room" },
  { type: "settings", mode: "meadow", difficulty: "hard", roundSeconds: 20, locked: false },
  { type: "settings", mode: "party", playlist: GAME_IDS.slice(-3), hostPauses: true },
  { type: "settings", playlist: "seated", codeHidden: true, hostChooses: false },
  { type: "password", password: null },
  { type: "remove", player: 4 },
  { type: "ban", guest: 4 },
  { type: "unban", guest: 4 },
  { type: "hand-over", guest: 99 },
  { type: "lanes", players: [2, 1, 3] },
  ...levelParts([packLevel(LEVELS[0])]),
  { type: "add-bot" },
  { type: "lobby" },
];
