import { metrics } from "../metrics.ts";
import type { Room } from "../rooms/room.ts";
import type { RoomRecord } from "../store/record.ts";
import type { Lease } from "../store/room_store.ts";
import { type Ending, OwnedRoom, type Surroundings } from "./owned_room.ts";

/** Milliseconds since a renewal was last tried, past which this process must have been frozen. */
const DOUBT_AFTER_MS = 2500;

/** The rooms that this server runs, from the grant of each lease to its end. */
export class OwnedRooms {
  readonly #around: Surroundings;
  readonly #rooms = new Map<string, OwnedRoom>();
  readonly #ending = new Map<string, Promise<void>>();
  #renewing?: Promise<void>;
  #triedAt: number;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#triedAt = around.ticker.clock.now();
  }

  /** Not those that are only left over or were only looked at, which one address could pile up. */
  get inUse(): number {
    return [...this.#rooms.values()].filter((owned) => owned.isNew || !owned.room.isEmpty).length;
  }

  open(record: RoomRecord, lease: Lease, { isNew = false } = {}): Room {
    const owned: OwnedRoom = new OwnedRoom(record, lease, this.#around, (ending) => {
      this.#end(owned, ending);
    });
    owned.isNew = isNew;
    this.#rooms.set(lease.code, owned);
    this.#count();
    return owned.room;
  }

  /** Whether the code is in use here, whatever the store says. */
  has(code: string): boolean {
    return this.#rooms.has(code) || this.#ending.has(code);
  }

  /** The running room. If there is none, any that was ending has by now let go of its lease. */
  async find(code: string): Promise<Room | undefined> {
    // A server that wakes from a freeze finds requests waiting for rooms that have since moved.
    while (this.#rooms.has(code) && this.#isInDoubt()) await this.renew();
    await this.#ending.get(code);
    return this.#rooms.get(code)?.room;
  }

  /** Renews every lease, and ends the rooms that are lost or idle. Never rejects. */
  renew(): Promise<void> {
    this.#renewing ??= this.#renew().finally(() => this.#renewing = undefined);
    return this.#renewing;
  }

  async endAll(): Promise<void> {
    for (const owned of this.#rooms.values()) this.#end(owned, "shutdown");
    await Promise.all(this.#ending.values());
  }

  async #renew(): Promise<void> {
    const { store, health, ticker } = this.#around;
    const startedAt = ticker.clock.now();
    const rooms = [...this.#rooms.values()];
    const renewal = await health.read(store.renew(rooms.map((owned) => owned.lease)))
      .catch(() => undefined);
    this.#triedAt = startedAt;
    this.#count();
    // While the store is away no room can move, so they all play on.
    if (!renewal) return;
    const lost = new Set(renewal.lost);
    const forgotten = new Set(renewal.forgotten);
    for (const owned of rooms) {
      const { code } = owned.lease;
      if (this.#rooms.get(code) !== owned) continue;
      if (lost.has(code)) this.#end(owned, "superseded");
      else if (owned.isIdle && !forgotten.has(code)) this.#end(owned, "idle");
      else owned.upkeep(forgotten.has(code));
    }
  }

  #isInDoubt(): boolean {
    return this.#around.ticker.clock.now() - this.#triedAt > DOUBT_AFTER_MS;
  }

  #end(owned: OwnedRoom, ending: Ending): void {
    const { code } = owned.lease;
    if (this.#rooms.get(code) !== owned) return;
    this.#rooms.delete(code);
    this.#ending.set(code, owned.end(ending).then(() => void this.#ending.delete(code)));
    metrics.rooms.set(this.#rooms.size);
  }

  #count(): void {
    let players = 0;
    for (const { room } of this.#rooms.values()) players += room.playerCount;
    metrics.players.set(players);
    metrics.rooms.set(this.#rooms.size);
  }
}
