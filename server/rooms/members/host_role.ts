import { ROLE_OFFER_MS } from "../../../shared/protocol/control/wire.ts";
import type { GuestRecord, RoomRecord } from "../../store/record.ts";
import type { Presence } from "./presence.ts";

/** Milliseconds that a host may be away before someone stands in: about one reload. */
const HOST_GRACE_MS = 3000;

/**
 * Which guest has the host's controls, on every page of theirs. Whoever made the room has them until
 * they leave or hand them over. A host who drops gets a stand-in, and takes the role back by
 * returning while a seat would still be held. A kept room stays its maker's when they leave.
 */
export class HostRole {
  #standIn: number | null = null;
  #offer: { tokenHash: string; until: number } | undefined;

  constructor(private readonly record: RoomRecord, private readonly presence: Presence) {}

  get holder(): number | null {
    return this.#standIn ?? this.record.host;
  }

  isHeldBy(guest: GuestRecord): boolean {
    return guest.id === this.holder;
  }

  /** Whether the guest has the role, or would have it again by returning. */
  isOwedTo(guest: GuestRecord): boolean {
    return guest.founder || guest.id === this.record.host || guest.id === this.#standIn;
  }

  /** Whether the room is theirs: its maker's, or with none its host's. */
  isOwner(guest: GuestRecord): boolean {
    const { guests, host } = this.record;
    return guests.some(({ founder }) => founder) ? guest.founder : guest.id === host;
  }

  /** Offers the room to the first browser that shows a token, in place of any earlier offer. */
  offer(tokenHash: string, now: number): void {
    this.#offer = { tokenHash, until: now + ROLE_OFFER_MS };
  }

  isOffered(tokenHash: string, now: number): boolean {
    return this.#offer?.tokenHash === tokenHash && now < this.#offer.until;
  }

  /** The guest takes the place of the room's maker. */
  giveRoomTo(guest: GuestRecord): void {
    this.#endFoundersClaim();
    guest.founder = true;
  }

  /** Each gives only what they have: a stand-in their turn, and only the maker the maker's claim. */
  handOver(from: GuestRecord, to: GuestRecord): void {
    if (from.founder && this.record.kept) this.giveRoomTo(to);
    else if (from.founder) this.#endFoundersClaim();
    if (this.#standIn === null) this.record.host = to.id;
    else this.#standIn = to.id;
  }

  /** The guest is leaving for good, so nobody need wait for them. */
  release(guest: GuestRecord): void {
    if (guest.founder && !this.record.kept) this.#endFoundersClaim();
    if (this.record.host === guest.id) this.record.host = null;
    if (this.#standIn === guest.id) this.#standIn = null;
  }

  /** Finds a host if one is needed. Returns whether the role moved. */
  settle(now: number): boolean {
    const { record, presence } = this;
    const [host, standIn] = [record.host, this.#standIn];
    const isNear = (id: number | null): boolean =>
      id !== null && presence.absentFor(id, now) < HOST_GRACE_MS;

    const founder = record.guests.find((guest) => guest.founder && presence.isPresent(guest.id));
    if (founder) record.host = founder.id;
    if (presence.isPresent(record.host)) {
      this.#standIn = null;
      for (const client of presence.clients) client.guest!.letIn ||= client.entered;
    } else if (!isNear(record.host) && !isNear(this.#standIn)) this.#standIn = this.#successor();

    if (this.#standIn !== null && (record.host === null || presence.isGone(record.host, now))) {
      record.host = this.#standIn;
      this.#standIn = null;
    }
    return host !== record.host || standIn !== this.#standIn;
  }

  #endFoundersClaim(): void {
    for (const guest of this.record.guests) guest.founder = false;
    this.record.handedOver = true;
    this.#offer = undefined;
  }

  /**
   * The player who has been here longest, or else a big screen, and never one who only watches. Any
   * of them whom a host let in comes before all who came while there was none.
   */
  #successor(): number | null {
    const { record, presence } = this;
    const players = record.seats.toSorted((a, b) => a.id - b.id)
      .flatMap((seat) => presence.clientsOf(seat.guest, "player"));
    const screens = presence.clients.filter((client) => client.role === "screen");
    const guests = [...players, ...screens].filter(({ quiet }) => !quiet).map(({ guest }) =>
      guest!
    );
    return (guests.find((guest) => guest.letIn) ?? guests.at(0))?.id ?? null;
  }
}
