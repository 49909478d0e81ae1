import { timingSafeEqual } from "node:crypto";
import { CODE_LENGTH, createRoomCode } from "../../shared/protocol/room_code.ts";
import { describeError } from "../log.ts";
import { metrics } from "../metrics.ts";

import { createRecord } from "../rooms/new_record.ts";
import { decodeRecord, encodeRecord, RecordError } from "../store/record.ts";
import type { Claim, Lease } from "../store/room_store.ts";
import { Capacity, type CapacityOptions } from "./capacity.ts";
import {
  type CreatedRoom,
  type Directory,
  type Location,
  NotKeptError,
  type RoomRequest,
  UnavailableError,
} from "./directory.ts";
import { reserveKeptPlace } from "./keeping.ts";
import type { Surroundings } from "./owned_room.ts";
import { OwnedRooms } from "./owned_rooms.ts";
import { OwnerCache } from "./owner_cache.ts";
import { StoreHealth } from "./store_health.ts";

/** Milliseconds between renewals. A lease lasts six of them. */
const RENEW_INTERVAL_MS = 500;

/** Milliseconds between claims while the store settles, and how many outlast its settling time. */
const SETTLING = { retryMs: 250, tries: 12 };

/** Milliseconds that saving may take at shutdown, which has to be over in two seconds. */
const CLOSE_DEADLINE_MS = 1200;

/** Codes tried for a new room. All are taken only when nearly every code is. */
const CODE_TRIES = 32;

/** Taken codes in a row, after which the next is a letter longer. With a tenth taken, one in 1,000 is. */
const TRIES_A_LENGTH = 3;

const NOT_KEPT = {
  "keeping-forbidden": "Cannot keep the room: this server keeps no rooms.",
  "kept-rooms-full":
    "Cannot keep the room: this server keeps as many as it may. Delete an old one.",
};

export interface DirectoryParts
  extends Omit<Surroundings, "health">, Omit<CapacityOptions, "ticker"> {
  /** The address under which this server holds its leases. */
  readonly advertiseUrl: string;
  /** Numbers from 0 up to 1, for codes. */
  readonly random: () => number;
}

/** The directory over either store. A room moves only when someone asks for it and no one holds it. */
export class RoomDirectory implements Directory {
  readonly #parts: DirectoryParts;
  readonly #health: StoreHealth;
  readonly #capacity: Capacity;
  readonly #owned: OwnedRooms;
  readonly #owners: OwnerCache;
  readonly #claiming = new Map<string, Promise<Location>>();
  #creating = 0;
  #cancelUpkeep = (): void => {};
  #closing?: Promise<void>;

  constructor(parts: DirectoryParts) {
    const now = (): number => parts.ticker.clock.now();
    this.#parts = parts;
    this.#health = new StoreHealth(parts.log, now);
    this.#capacity = new Capacity(parts);
    this.#owned = new OwnedRooms({ ...parts, health: this.#health });
    this.#owners = new OwnerCache(now);
    this.#scheduleUpkeep();
  }

  get ready(): boolean {
    return !this.#closing;
  }

  isSecret(candidate: string): boolean {
    const [given, own] = [candidate, this.#parts.store.secret].map((text) =>
      new TextEncoder().encode(text)
    );
    return given.length === own.length && timingSafeEqual(given, own);
  }

  async create(request: RoomRequest): Promise<CreatedRoom> {
    if (this.#closing) throw refuseRoom("stopping", "this server is stopping");
    const obstacle = this.#capacity.obstacle(this.#owned.inUse + this.#creating);
    if (obstacle) throw refuseRoom(obstacle.reason, obstacle.why);
    this.#creating++;
    try {
      return await this.#create(request);
    } finally {
      this.#creating--;
    }
  }

  async locate(code: string): Promise<Location> {
    const room = await this.#owned.find(code);
    if (room) return { kind: "here", room };
    if (this.#closing) return unavailable(code, "this server is stopping");
    const url = this.#owners.fresh(code);
    if (url) return this.#elsewhere(url);
    if (!this.#claiming.has(code)) {
      this.#claiming.set(code, this.#claim(code).finally(() => this.#claiming.delete(code)));
    }
    return await this.#claiming.get(code)!;
  }

  close(): Promise<void> {
    return this.#closing ??= this.#close();
  }

  async #create(request: RoomRequest): Promise<CreatedRoom> {
    const { store, log, random } = this.#parts;
    const { record: draft, hostToken } = await createRecord({ ...request, code: "" });
    for (let tries = 0; tries < CODE_TRIES; tries++) {
      const length = CODE_LENGTH.shortest + Math.floor(tries / TRIES_A_LENGTH);
      const code = createRoomCode(random, Math.min(length, CODE_LENGTH.longest));
      if (this.#owned.has(code)) continue;
      const record = { ...draft, code };
      const lease = await this.#health.write(store.create(code, encodeRecord(record))).catch(() => {
        throw refuseRoom("store_failed", "the room store is out of reach or out of space");
      });
      if (!lease) continue;
      if (record.kept) await this.#keep(lease);
      if (this.#closing) await this.#release(lease);
      else this.#owned.open(record, lease, { isNew: true });
      log.info("room_created", { code, mode: record.settings.mode });
      return { code, hostToken };
    }
    throw refuseRoom("no_free_code", "nearly every room code is in use");
  }

  /** A room that was asked for as kept is not made at all if it can't be. */
  async #keep(lease: Lease): Promise<void> {
    const why = await reserveKeptPlace({ ...this.#parts, health: this.#health }, lease);
    if (!why) return;
    await this.#parts.store.remove(lease).catch(() => {});
    if (why !== "store-down") throw new NotKeptError(NOT_KEPT[why]);
    throw refuseRoom("store_failed", "the room store is out of reach or out of space");
  }

  async #claim(code: string): Promise<Location> {
    const claim = await this.#claimOnceSettled(code).catch(() => undefined);
    if (!claim || claim.kind === "settling") {
      const url = this.#owners.lastKnown(code);
      return url ? this.#elsewhere(url) : unavailable(code, "the room store is out of reach");
    }
    this.#owners.forget(code);
    if (claim.kind === "granted") return await this.#reopen(claim.record, claim.lease);
    if (claim.kind === "missing") {
      const reason = `Cannot find room ${code}: check the code, or it may have expired`;
      return { kind: "missing", reason };
    }
    // Our own address on another's lease: we are its replacement, and the lease is about to lapse.
    if (claim.url === this.#parts.advertiseUrl) return unavailable(code, "it is being recovered");
    this.#owners.remember(code, claim.url);
    return this.#elsewhere(claim.url);
  }

  async #claimOnceSettled(code: string): Promise<Claim> {
    const { store, ticker } = this.#parts;
    for (let tries = 1;; tries++) {
      const claim = await this.#health.read(store.claim(code));
      if (claim.kind !== "settling" || tries === SETTLING.tries) return claim;
      if (this.#closing || this.#owners.lastKnown(code)) return claim;
      await new Promise<void>((resolve) => ticker.clock.after(SETTLING.retryMs, resolve));
    }
  }

  async #reopen(text: string, lease: Lease): Promise<Location> {
    const { log } = this.#parts;
    const { code, fence } = lease;
    if (this.#closing) {
      await this.#release(lease);
      return unavailable(code, "this server is stopping");
    }
    try {
      const record = decodeRecord(text);
      if (record.code !== code) throw new RecordError("damaged", "it is another room's");
      const room = this.#owned.open(record, lease);
      log.info("room_opened", { code, fence });
      return { kind: "here", room };
    } catch (error) {
      await this.#release(lease);
      const newer = error instanceof RecordError && error.kind === "newer";
      log.error(newer ? "record_newer" : "record_damaged", { code, error: describeError(error) });
      // In the middle of a deploy, the next try may well reach a server that can read it.
      if (newer) return unavailable(code, "a newer release of Aloft saved it");
      const reason = `Cannot open room ${code}: its record is damaged. Host a new room`;
      return { kind: "missing", reason };
    }
  }

  #elsewhere(url: string): Location {
    return { kind: "elsewhere", url, secret: this.#parts.store.secret };
  }

  /** A lease that can't be released lapses by itself. */
  #release(lease: Lease): Promise<void> {
    return this.#parts.store.release(lease).catch(() => {});
  }

  #scheduleUpkeep(): void {
    this.#cancelUpkeep = this.#parts.ticker.clock.after(RENEW_INTERVAL_MS, () => {
      this.#scheduleUpkeep();
      this.#capacity.measure();
      this.#owners.sweep();
      this.#owned.renew();
    });
  }

  async #close(): Promise<void> {
    const { store, ticker, log } = this.#parts;
    this.#cancelUpkeep();
    const finished = Promise.withResolvers<void>();
    const cancelDeadline = ticker.clock.after(CLOSE_DEADLINE_MS, () => {
      finished.reject(new Error(`the store took over ${CLOSE_DEADLINE_MS} ms`));
    });
    this.#owned.endAll().then(() => store.close()).then(finished.resolve, finished.reject);
    await finished.promise.catch((error) => {
      log.error("store_failed", { error: describeError(error) });
    });
    cancelDeadline();
  }
}

function refuseRoom(reason: string, why: string): UnavailableError {
  metrics.refusals.inc({ reason });
  return new UnavailableError(`Cannot make a room: ${why}. Try again in a moment`);
}

function unavailable(code: string, why: string): Location {
  return { kind: "unavailable", reason: `Cannot reach room ${code} just now: ${why}` };
}
