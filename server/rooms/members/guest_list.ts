import type { GuestRecord, RoomRecord } from "../../store/record.ts";
import type { Presence } from "./presence.ts";

/** Guests and bans that a record keeps, so that it stays small. Absent watchers go first. */
const MAX_REMEMBERED = 128;

/**
 * Those whom a room has let in or put out. A guest is one browser, known by one token, whichever of
 * the room's pages it opens. Seats, a name, the host's role and a ban all belong to the guest.
 */
export class GuestList {
  constructor(private readonly record: RoomRecord, private readonly presence: Presence) {}

  find(tokenHash: string | undefined): GuestRecord | undefined {
    return this.record.guests.find((guest) => guest.tokenHash === tokenHash);
  }

  withId(id: number | null): GuestRecord | undefined {
    return this.record.guests.find((guest) => guest.id === id);
  }

  isBanned(tokenHash: string): boolean {
    return this.record.bans.some((guest) => guest.tokenHash === tokenHash);
  }

  hasSeat(guest: number): boolean {
    return this.record.seats.some((seat) => seat.guest === guest);
  }

  add(tokenHash: string): GuestRecord {
    const standing = { founder: false, played: false, letIn: false };
    return this.#enter({
      id: this.record.nextGuest++,
      tokenHash,
      ...standing,
      name: "",
      places: [],
    });
  }

  /** Makes one guest of two that are the same browser. Of two sets of seats, the former's stay. */
  merge(guest: GuestRecord, former: GuestRecord): void {
    const { record } = this;
    if (this.hasSeat(former.id)) {
      record.seats = record.seats.filter((seat) => seat.guest !== guest.id);
      for (const seat of record.seats) if (seat.guest === former.id) seat.guest = guest.id;
    }
    if (this.#isSeatedAs(former) || guest.name === "") {
      guest.name = former.name;
      guest.places = former.places;
    }
    guest.founder ||= former.founder;
    guest.played ||= former.played;
    guest.letIn ||= former.letIn;
    if (record.host === former.id) record.host = guest.id;
    this.#forget(former);
  }

  /** When the room is locked, those who once looked in and went away are strangers again. */
  forgetPassersBy(): void {
    for (const guest of this.record.guests) if (!guest.played) this.forgetIfAbsent(guest);
  }

  forgetIfAbsent(guest: GuestRecord): void {
    if (!this.#isNeeded(guest)) this.#forget(guest);
  }

  /** All that is known of them is kept, so that it can be undone. */
  ban(guest: GuestRecord): void {
    this.record.bans = [...this.record.bans, guest].slice(-MAX_REMEMBERED);
    this.#forget(guest);
  }

  /** They are a guest again, whom neither a lock nor a password keeps out. */
  unban(id: number): void {
    const guest = this.record.bans.find((guest) => guest.id === id);
    if (!guest) return;
    this.record.bans = this.record.bans.filter((other) => other !== guest);
    this.#enter({ ...guest, letIn: true });
  }

  #enter(guest: GuestRecord): GuestRecord {
    const { record } = this;
    if (record.guests.length >= MAX_REMEMBERED) {
      const absent = record.guests.filter((other) => !this.#isNeeded(other));
      const oldest = absent.find(({ places }) => places.length === 0) ?? absent.at(0);
      if (oldest) this.#forget(oldest);
    }
    record.guests.push(guest);
    return guest;
  }

  #isSeatedAs({ places }: GuestRecord): boolean {
    return this.record.seats.some(({ id }) => id === places[0]?.id);
  }

  #isNeeded({ id, founder }: GuestRecord): boolean {
    if (founder && this.record.kept) return true;
    return this.presence.clientsOf(id).length > 0 || this.hasSeat(id) || id === this.record.host;
  }

  #forget(guest: GuestRecord): void {
    this.record.guests = this.record.guests.filter((other) => other !== guest);
    this.presence.forget(guest.id);
  }
}
