/** The levels that this browser's user has made. Each has a key, so two tabs can't lose each other's. */
import * as v from "valibot";
import { type Level, readDraft, writeLevel } from "../../../shared/games/registry.ts";

const KEY_PREFIX = "aloft.level.";
const VERSION = 1;

const StoredSchema = v.object({
  version: v.literal(VERSION),
  savedAt: v.number(),
  level: v.unknown(),
});

export interface SavedLevel {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly level: Level;
}

export interface Library {
  /** The oldest first. */
  readonly levels: readonly SavedLevel[];
  /** How many are damaged, or from a later release. They are left as they are. */
  readonly unreadable: number;
}

/** Gives the storage. With cookies blocked even naming `localStorage` throws. */
export type OpenStorage = () => Pick<
  Storage,
  "length" | "key" | "getItem" | "setItem" | "removeItem"
>;

export class LevelLibrary {
  constructor(private readonly storage: OpenStorage = () => localStorage) {}

  /** Ids sort in the order in which they were made. */
  static newId(): string {
    return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
  }

  list(): Library {
    const found = this.#ids().sort().map((id) => this.read(id));
    const levels = found.filter((saved) => saved !== undefined);
    return { levels, unreadable: found.length - levels.length };
  }

  read(id: string): SavedLevel | undefined {
    try {
      const stored = v.parse(StoredSchema, JSON.parse(this.storage().getItem(KEY_PREFIX + id)!));
      return { id, savedAt: stored.savedAt, level: readDraft(stored.level) };
    } catch {
      return undefined;
    }
  }

  /** Says whether the browser took it. */
  save(id: string, level: Level): boolean {
    const stored = { version: VERSION, savedAt: Date.now(), level: writeLevel(level) };
    try {
      this.storage().setItem(KEY_PREFIX + id, JSON.stringify(stored));
      return true;
    } catch {
      return false;
    }
  }

  remove(id: string): void {
    this.storage().removeItem(KEY_PREFIX + id);
  }

  #ids(): string[] {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index)!)
        .filter((key) => key.startsWith(KEY_PREFIX))
        .map((key) => key.slice(KEY_PREFIX.length));
    } catch {
      return [];
    }
  }
}
