/** What a browser remembers of its rooms, so that a reload keeps its seats and the host's role. */
import type { SeatRequest } from "../../../shared/protocol/control/messages.ts";

/** `localStorage`, or a stand-in. Any call may throw, as in private windows. */
export type KeyValueStorage = Pick<Storage, "getItem" | "setItem">;

/** One way of being in a room. A browser may be there twice: as a player, and as a big screen. */
export interface Visit {
  token: string;
  seats: SeatRequest[];
  /** It chose to watch or to play, so a reload need not ask again. */
  joined: boolean;
}

export interface RoomMemory {
  hostToken?: string;
  player?: Visit;
  screen?: Visit;
  /** When the page last reloaded itself for a new release, in milliseconds since 1970. */
  reloadedAt?: number;
}

const KEY = "aloft.rooms";
const VERSION = 1;
/** More rooms than anyone has open at once. The one used longest ago is forgotten first. */
const MAX_ROOMS = 20;

function readAll(storage: KeyValueStorage): Record<string, RoomMemory> {
  try {
    const stored = JSON.parse(storage.getItem(KEY) ?? "{}");
    return stored.version === VERSION ? { ...stored.rooms } : {};
  } catch {
    return {};
  }
}

function isVisit(visit: Visit | undefined): boolean {
  return typeof visit?.token === "string" && Array.isArray(visit.seats);
}

export function recallRoom(storage: KeyValueStorage, code: string): RoomMemory {
  const memory = { ...readAll(storage)[code] };
  if (!isVisit(memory.player)) delete memory.player;
  if (!isVisit(memory.screen)) delete memory.screen;
  return memory;
}

/** Merges `change` into what is known of a room. The home page keeps a new `hostToken` this way. */
export function rememberRoom(storage: KeyValueStorage, code: string, change: RoomMemory): void {
  const { [code]: before, ...others } = readAll(storage);
  const entries = [...Object.entries(others), [code, { ...before, ...change }]].slice(-MAX_ROOMS);
  try {
    storage.setItem(KEY, JSON.stringify({ version: VERSION, rooms: Object.fromEntries(entries) }));
  } catch {
    // The game goes on. Only a reload would then take a new seat.
  }
}

/** Milliseconds between reloads for a new release, while a balancer still serves both releases. */
const RELOAD_GAP_MS = 5000;

/** One page's visit to a room, written through to storage. */
export class VisitMemory {
  visit: Visit = { token: createToken(), seats: [], joined: false };
  hostToken: string | undefined;

  constructor(
    private readonly storage: KeyValueStorage,
    private readonly code: string,
    public screen: boolean,
  ) {
    this.recall();
    this.update({});
  }

  /** Reads again what another tab may have changed. */
  recall(): void {
    const memory = recallRoom(this.storage, this.code);
    this.visit = memory[this.#role] ?? this.visit;
    this.hostToken = memory.hostToken ?? this.hostToken;
  }

  update(change: Partial<Visit>): void {
    this.visit = { ...this.visit, ...change };
    rememberRoom(this.storage, this.code, { [this.#role]: this.visit });
  }

  /** Moves the visit to the other role, so that a reload at that role's address is the same guest. */
  setScreen(screen: boolean): void {
    rememberRoom(this.storage, this.code, { [this.#role]: undefined });
    this.screen = screen;
    this.update({});
  }

  /** Notes that the page is about to reload, and returns the milliseconds to wait first. */
  planReload(): number {
    const { reloadedAt = 0 } = recallRoom(this.storage, this.code);
    const wait = Math.min(RELOAD_GAP_MS, Math.max(0, reloadedAt + RELOAD_GAP_MS - Date.now()));
    rememberRoom(this.storage, this.code, { reloadedAt: Date.now() + wait });
    return wait;
  }

  get #role(): "screen" | "player" {
    return this.screen ? "screen" : "player";
  }
}

/** `randomUUID` would be shorter, but a page on plain HTTP has none. */
function createToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
