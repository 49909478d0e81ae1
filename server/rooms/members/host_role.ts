import type { GuestRecord, RoomRecord } from "../../store/record.ts";
import type { GuestList } from "./guest_list.ts";

/** Milliseconds that a host may be away before someone stands in: about one reload. */
const HOST_GRACE_MS = 3000;

/**
 * Who has the host's controls. Whoever made the room has them while they are in it. A host who drops
 * gets a stand-in, and takes the role back by returning while a seat would still be held.
 */
export class HostRole {
  #standIn: number | null = null;

  constructor(private readonly record: RoomRecord, private readonly guests: GuestList) {}

  /** More than one when the room's maker has it open twice, as a player and as a big screen. */
  get holders(): number[] {
    const id = this.#standIn ?? this.record.host;
    const host = this.record.guests.find((guest) => guest.id === id);
    if (!host) return [];
    if (!host.founder) return [host.id];
    return this.record.guests.filter((guest) => guest.founder).map((guest) => guest.id);
  }

  isHeldBy(guest: GuestRecord): boolean {
    return this.holders.includes(guest.id);
  }

  /** Whether the guest has the role, or would have it again by returning. */
  isOwedTo(guest: GuestRecord): boolean {
    return guest.founder || guest.id === this.record.host || guest.id === this.#standIn;
  }

  /** Each gives only what they have: a stand-in their turn, and only the maker the maker's claim. */
  handOver(from: GuestRecord, to: number): void {
    if (from.founder) {
      for (const other of this.record.guests) other.founder = false;
      this.record.handedOver = true;
    }
    if (this.#standIn === null) this.record.host = to;
    else this.#standIn = to;
  }

  /** The guest is leaving for good, so nobody need wait for them. */
  release(guest: GuestRecord): void {
    guest.founder = false;
    if (this.record.host === guest.id) this.record.host = null;
    if (this.#standIn === guest.id) this.#standIn = null;
  }

  /** Finds a host if one is needed. Returns whether anything changed. */
  settle(now: number): boolean {
    const { record, guests } = this;
    const [host, standIn] = [record.host, this.#standIn];
    const isNear = (id: number | null): boolean =>
      id !== null && guests.absentFor(id, now) < HOST_GRACE_MS;

    const founder = record.guests.find((guest) => guest.founder && guests.isPresent(guest.id));
    if (founder) record.host = founder.id;
    if (guests.isPresent(record.host)) this.#standIn = null;
    else if (!isNear(record.host) && !isNear(this.#standIn)) this.#standIn = this.#successor();

    if (this.#standIn !== null && (record.host === null || guests.isGone(record.host, now))) {
      record.host = this.#standIn;
      this.#standIn = null;
    }
    return host !== record.host || standIn !== this.#standIn;
  }

  /** The player who has been here longest, or else a big screen. Never one who only watches. */
  #successor(): number | null {
    const seats = this.record.seats.toSorted((a, b) => a.id - b.id);
    return seats.find((seat) => this.guests.isPresent(seat.guest))?.guest ??
      this.guests.clients.find((client) => client.screen && !client.quiet)?.guest?.id ?? null;
  }
}
