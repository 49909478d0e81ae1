import { describeError, type Log } from "../log.ts";
import { metrics } from "../metrics.ts";
import { Room } from "../rooms/room.ts";
import type { Ticker } from "../rooms/ticker.ts";
import { encodeRecord, type RoomRecord } from "../store/record.ts";
import type { Lease } from "../store/room_store.ts";
import { type KeepingParts, reserveKeptPlace } from "./keeping.ts";
import { RecordWriter } from "./record_writer.ts";

/** Milliseconds that an empty room stays in memory: a little longer than a dropped seat is held. */
const IDLE_MS = 75_000;

/** Milliseconds between saves of an occupied room that has nothing new, lest its record expire. */
const REFRESH_MS = 5 * 60_000;

/** What all of a server's rooms share. */
export interface Surroundings extends KeepingParts {
  readonly ticker: Ticker;
  readonly log: Log;
  /** Names the page that this server serves, so that a page from another can be told to reload. */
  readonly release: string;
}

/** Why a room stops running on this server. Only `shutdown` has anything new worth saving. */
export type Ending = "idle" | "shutdown" | "superseded" | "failed" | "deleted";

/** A running room, the lease that it runs under, and its record's way to the store. */
export class OwnedRoom {
  readonly room: Room;
  readonly lease: Lease;
  /** It was made here, and waits for its first page. */
  isNew = false;
  readonly #around: Surroundings;
  readonly #writer: RecordWriter;
  readonly #onBroken: (ending: Ending) => void;
  #occupiedAt: number;
  #savedAt = -Infinity;
  /** A write would bring the record back. */
  #isBeingDeleted = false;

  /** `onBroken` is told when the room can't go on here, and should then call `end`. */
  constructor(
    record: RoomRecord,
    lease: Lease,
    around: Surroundings,
    onBroken: (ending: Ending) => void,
  ) {
    this.lease = lease;
    this.#around = around;
    this.#onBroken = onBroken;
    this.#occupiedAt = around.ticker.clock.now();
    this.#writer = new RecordWriter(encodeRecord(record), (text) => this.#write(text));
    this.room = new Room(record, {
      ticker: around.ticker,
      release: around.release,
      save: (record) => this.#writer.save(encodeRecord(record)),
      keep: () => reserveKeptPlace(around, lease),
      remove: () => this.#remove(),
      onRefusal: (reason) => metrics.refusals.inc({ reason: reason.replaceAll("-", "_") }),
      onFail: (error) => {
        const stack = error instanceof Error ? error.stack : undefined;
        around.log.error("room_failed", { code: lease.code, error: describeError(error), stack });
        onBroken("failed");
      },
    });
  }

  /** Whether it has long been empty, and the store has all of it. */
  get isIdle(): boolean {
    const emptyFor = this.#around.ticker.clock.now() - this.#occupiedAt;
    return this.room.isEmpty && emptyFor >= IDLE_MS && !this.#writer.isBehind;
  }

  /** To be called steadily. Writes the record again if the store may lack it or let it expire. */
  upkeep(forgotten: boolean): void {
    const now = this.#around.ticker.clock.now();
    this.room.tidy();
    if (!this.room.isEmpty) {
      this.#occupiedAt = now;
      this.isNew = false;
    }
    const ageing = !this.room.isEmpty && now - this.#savedAt >= REFRESH_MS;
    // A failure has been reported already, and leaves the writer behind for the next call.
    if (forgotten || ageing || this.#writer.isBehind) this.#writer.save().catch(() => {});
  }

  /** Tells the clients to dial again, and leaves the room for any server to take. Never rejects. */
  async end(ending: Ending): Promise<void> {
    const { store, log } = this.#around;
    const { code, fence } = this.lease;
    try {
      const last = ending === "shutdown" ? encodeRecord(this.room.record()) : undefined;
      this.room.close();
      log.info("room_closed", { code, fence, why: ending });
      if (ending === "superseded" || ending === "deleted") return;
      await (last === undefined ? this.#writer.flush() : this.#writer.save(last));
      await store.release(this.lease);
    } catch (error) {
      log.error("room_not_saved", { code, error: describeError(error) });
      this.room.close();
    }
  }

  async #remove(): Promise<boolean> {
    if (this.#isBeingDeleted) return false;
    const { store, health } = this.#around;
    this.#isBeingDeleted = true;
    this.#isBeingDeleted = await health.write(store.remove(this.lease)).catch(() => false);
    if (!this.#isBeingDeleted) return false;
    this.room.close("deleted");
    this.#onBroken("deleted");
    return true;
  }

  async #write(record: string): Promise<void> {
    if (this.#isBeingDeleted) {
      throw new Error(`Cannot save room ${this.lease.code}: it is being deleted`);
    }
    const { store, health, ticker } = this.#around;
    if (await health.write(store.save(this.lease, record, this.room.isKept))) {
      this.#savedAt = ticker.clock.now();
      return;
    }
    this.#onBroken("superseded");
    throw new Error(`Cannot save room ${this.lease.code}: another server has taken it over`);
  }
}
