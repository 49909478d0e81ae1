import type { Refusal } from "../../../shared/protocol/control/messages.ts";
import type { GuestRecord } from "../../store/record.ts";
import type { Client } from "../members/client.ts";
import type { RoomContext } from "../room_context.ts";

export type KeepRefusal = "keeping-forbidden" | "kept-rooms-full" | "store-down";

/** What a room may ask of its store, besides saving. Neither rejects. */
export interface RoomStorage {
  /** Takes a place among the kept rooms, or says why there is none. */
  keep(): Promise<KeepRefusal | undefined>;
  /** Deletes the record and closes the room. Says whether it did. */
  remove(): Promise<boolean>;
}

/** Who gave a command, and the ways to answer it, now or once something has been stored. */
export interface CommandContext {
  readonly context: RoomContext;
  readonly client: Client;
  readonly guest: GuestRecord;
  readonly now: number;
  readonly storage: RoomStorage;
  /** Brings the world and every page up to date with the record. */
  refresh(): void;
  /** Tells the client that its seats are as it asked. */
  seated(): void;
  refuse(refusal: Refusal): void;
  dismiss(client: Client, refusal: Refusal): void;
  /** Goes on after slow work, unless the room has closed by then. */
  after<T>(work: Promise<T>, then: (value: T) => void): void;
}
