import type { KeyValueStorage } from "../../net/client/storage.ts";
import type { Facing } from "../../pose/tracker_options.ts";

/** What this browser's user chose last time. */
export interface Preferences {
  readonly name: string;
  /** A tag, or nothing to follow the browser. */
  readonly language: string;
  readonly facing: Facing;
  readonly muted: boolean;
  /** From 0 to 1. */
  readonly musicVolume: number;
  readonly effectsVolume: number;
  /** Say the goal, the countdown, hints and awards aloud. */
  readonly speech: boolean;
  /** Take an action photo at each round's best moment. */
  readonly photo: boolean;
}

const KEY = "aloft.preferences";
/** A field that is added has a default, and needs no new version. */
const VERSION = 1;

export function readPreferences(storage: KeyValueStorage): Preferences {
  let stored: Record<string, unknown> = {};
  try {
    const parsed = JSON.parse(storage.getItem(KEY) ?? "{}");
    if (parsed.version === VERSION) stored = parsed;
  } catch {
    // Damaged or forbidden storage is the same as a first visit.
  }
  return {
    name: typeof stored.name === "string" ? stored.name : "",
    language: typeof stored.language === "string" ? stored.language : "",
    facing: stored.facing === "back" ? "back" : "front",
    muted: stored.muted === true,
    musicVolume: volumeOf(stored.musicVolume),
    effectsVolume: volumeOf(stored.effectsVolume),
    speech: stored.speech !== false,
    photo: stored.photo === true,
  };
}

function volumeOf(stored: unknown): number {
  return typeof stored === "number" && stored >= 0 && stored <= 1 ? stored : 1;
}

export function writePreferences(storage: KeyValueStorage, preferences: Preferences): void {
  try {
    storage.setItem(KEY, JSON.stringify({ version: VERSION, ...preferences }));
  } catch {
    // The choice still holds until the page is closed.
  }
}
