import type { RoomRequest } from "../rooms/new_record.ts";
import type { Room } from "../rooms/room.ts";

/** Where a room's traffic should go. */
export type Location =
  | { readonly kind: "here"; readonly room: Room }
  /** Pass the traffic to `url`, with `secret` to show that it comes from one of us. */
  | { readonly kind: "elsewhere"; readonly url: string; readonly secret: string }
  /** There is no such room, and asking again won't help. */
  | { readonly kind: "missing"; readonly reason: string }
  /** The room may well exist: the client should ask again shortly. */
  | { readonly kind: "unavailable"; readonly reason: string };

export type { RoomRequest };

export interface CreatedRoom {
  readonly code: string;
  readonly hostToken: string;
}

/** A room can't be made just now. The text says why, and is safe to show. */
export class UnavailableError extends Error {
  override readonly name = "UnavailableError";
}

/** The operator allows no more kept rooms. The text says so, and is safe to show. */
export class NotKeptError extends Error {
  override readonly name = "NotKeptError";
}

/** All the rooms that a server can reach: its own, and with Redis those of the other servers. */
export interface Directory {
  /**
   * Resolves once the room is stored.
   * @throws {UnavailableError} when the server is full or overloaded, or the store takes no writes.
   * @throws {NotKeptError}
   */
  create(request: RoomRequest): Promise<CreatedRoom>;
  /**
   * Finds a room by its normalised code, and takes it over from the store if no server runs it.
   * Cheap enough to call for every request. Never rejects.
   */
  locate(code: string): Promise<Location>;
  /** Whether a request that carries this secret was passed on by another of our servers. */
  isSecret(candidate: string): boolean;
  /** Whether players can be served. It stays true while the store is down, since games go on. */
  readonly ready: boolean;
  /** Saves every room, tells its clients to come back, and lets go of the store. */
  close(): Promise<void>;
}
