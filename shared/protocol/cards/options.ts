/** What a room can vote for. */
import { PRESET_IDS, SCORED_GAMES } from "../../games/playlists.ts";
import type { RoomSettings } from "../control/room_view.ts";
import { DIFFICULTIES, ROUND_SECONDS } from "../control/wire.ts";

/** Each voter has one vote on each. */
export const TOPICS = ["game", "difficulty", "length"] as const;
export type Topic = (typeof TOPICS)[number];

export interface Option {
  readonly id: string;
  readonly topic: Topic;
  /** What it sets if it wins. */
  readonly change: Partial<RoomSettings>;
}

/** Seconds. As many as fit on one page of cards. */
const LENGTHS = [ROUND_SECONDS.min, 45, ROUND_SECONDS.usual, 120];

/** By the menu that offers them. A game with no score has no lobby, and so no cards to leave it by. */
export const OPTIONS = {
  parties: PRESET_IDS.map((id) => option("game", id, { mode: "party", playlist: id })),
  games: SCORED_GAMES.map(({ id }) => option("game", id, { mode: id })),
  difficulties: DIFFICULTIES.map((id) => option("difficulty", id, { difficulty: id })),
  lengths: LENGTHS.map((seconds) => option("length", seconds, { roundSeconds: seconds })),
} as const;

/** The way back to the host's own list of games, in a room that has one. */
export const OWN_LIST = option("game", "own-list", { mode: "party" });

export const ALL_OPTIONS: readonly Option[] = [OWN_LIST, ...Object.values(OPTIONS).flat()];

export function optionOf(id: string | undefined): Option | undefined {
  return ALL_OPTIONS.find((option) => option.id === id);
}

/** The topics that a change of settings bears on. */
export function topicsOf(change: Partial<RoomSettings>): Topic[] {
  return ALL_OPTIONS.filter((option) => Object.keys(option.change).some((key) => key in change))
    .map(({ topic }) => topic);
}

/** Whether a room is already set as the option would set it. */
export function isChosen({ change }: Option, settings: Readonly<RoomSettings>): boolean {
  return Object.entries(change).every(([key, value]) =>
    settings[key as keyof RoomSettings] === value
  );
}

function option(topic: Topic, name: string | number, change: Option["change"]): Option {
  return { id: `${topic}/${name}`, topic, change };
}
