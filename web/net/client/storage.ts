/** What a browser remembers of its rooms, so that a reload keeps its seats and the host's role. */
import type { PageRole, SeatRequest } from "../../../shared/protocol/control/messages.ts";
import { lifetimeMs } from "../../../shared/protocol/room_lifetime.ts";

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
  /** From a link that moves the host's role here, until the room has been shown it. */
  roleToken?: string;
  /** Whether the room was kept, and when this browser was last in it, in milliseconds since 1970. */
  kept?: boolean;
  usedAt?: number;
  /** Who played there, to tell the room from others in the list. */
  names?: readonly string[];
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
/** More rooms than anyone has open at once. The one used longest ago goes first, kept ones last. */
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
  const older = Object.entries(others)
    .sort(([, a], [, b]) => Number(a?.kept === true) - Number(b?.kept === true));
  const entries = [...older, [code, { ...before, ...change }]].slice(-MAX_ROOMS);
  try {
    storage.setItem(KEY, JSON.stringify({ version: VERSION, rooms: Object.fromEntries(entries) }));
  } catch {
    // The game goes on. Only a reload would then take a new seat.
  }
}

export interface ListedRoom {
  readonly code: string;
  readonly kept: boolean;
  readonly usedAt: number;
  readonly names: readonly string[];
}

/** The rooms that this browser has been in and that can't have expired yet, the latest first. */
export function listRooms(storage: KeyValueStorage, date: number): ListedRoom[] {
  return Object.entries(readAll(storage))
    .map(([code, memory]) => ({
      code,
      kept: memory?.kept === true,
      usedAt: memory?.usedAt ?? 0,
      names: Array.isArray(memory?.names) ? memory.names : [],
    }))
    .filter(({ kept, usedAt }) => date - usedAt < lifetimeMs(kept))
    .sort((a, b) => b.usedAt - a.usedAt);
}

export function unlistRoom(storage: KeyValueStorage, code: string): void {
  if (readAll(storage)[code]?.usedAt) {
    rememberRoom(storage, code, { kept: undefined, usedAt: undefined, names: undefined });
  }
}
