import type { KeepRefusal } from "../rooms/commands/command_context.ts";
import type { Lease, RoomStore } from "../store/room_store.ts";
import type { StoreHealth } from "./store_health.ts";

/** Kept rooms, unless the operator says otherwise. At a few kB each, they fit the smallest host. */
export const DEFAULT_MAX_KEPT_ROOMS = 10_000;

export interface KeepingParts {
  readonly store: RoomStore;
  readonly health: StoreHealth;
  /** Over all the servers that share the store. With 0, no more rooms are kept. */
  readonly maxKeptRooms?: number;
}

/** Takes one of the places for kept rooms, or says why there is none. Never rejects. */
export async function reserveKeptPlace(
  { store, health, maxKeptRooms = DEFAULT_MAX_KEPT_ROOMS }: KeepingParts,
  lease: Lease,
): Promise<KeepRefusal | undefined> {
  if (maxKeptRooms === 0) return "keeping-forbidden";
  try {
    return await health.write(store.keep(lease, maxKeptRooms)) ? undefined : "kept-rooms-full";
  } catch {
    return "store-down";
  }
}
