/** What a browser remembers of its rooms, so that a reload keeps its seats and the host's role. */
import type { PageRole, SeatRequest } from "../../../shared/protocol/control/messages.ts";

/** `localStorage`, or a stand-in. Any call may throw, as in private windows. */
export type KeyValueStorage = Pick<Storage, "getItem" | "setItem">;

/** Who this browser is in a room, on every page of it. */
export interface Visit {
  token: string;
  seats: SeatRequest[];
  /** It chose to watch or to play, so a reload need not ask again. */
  joined: boolean;
}

export interface RoomMemory {
  hostToken?: string;
  player?: Visit;
  /** A second token that it has had here. The room makes one guest of the two. */
  formerToken?: string;
  /** The key to the seats that another device has offered, until the room has heard it. */
  seatKey?: string;
  /** The page that left while it had no connection, until the room has been told. */
  left?: PageRole;
  /** When the page last reloaded itself for a new release, in milliseconds since 1970. */
  reloadedAt?: number;
}

/** The first release gave a browser's big screen a visit of its own. */
type StoredMemory = RoomMemory & { screen?: Visit };

const KEY = "aloft.rooms";
/** Fields are only added. A tab still on an older release would wipe a version that it didn't know. */
const VERSION = 1;
/** More rooms than anyone has open at once. The one used longest ago is forgotten first. */
const MAX_ROOMS = 20;

function readAll(storage: KeyValueStorage): Record<string, StoredMemory> {
  try {
    const stored = JSON.parse(storage.getItem(KEY) ?? "{}");
    return stored.version === VERSION ? { ...stored.rooms } : {};
  } catch {
    return {};
  }
}

export function isVisit(visit: Visit | undefined): visit is Visit {
  return typeof visit?.token === "string" && Array.isArray(visit.seats);
}

export function recallRoom(storage: KeyValueStorage, code: string): RoomMemory {
  const { screen, ...memory } = { ...readAll(storage)[code] };
  if (!isVisit(memory.player)) delete memory.player;
  if (!isVisit(screen)) return memory;
  memory.player ??= { token: screen.token, seats: [], joined: false };
  if (screen.token !== memory.player.token) memory.formerToken ??= screen.token;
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
