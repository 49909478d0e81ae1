import type { GuestRecord, RoomRecord } from "../../store/record.ts";
import type { Visitor } from "./client.ts";

/** Milliseconds for which a seat waits for a page that has dropped: time to walk back into Wi-Fi. */
export const SEAT_HOLD_MS = 60_000;
/** Pages with no seat in one room: three school classes. A larger audience wants a stream. */
const MAX_WATCHERS = 100;
/** Guests and bans that a record keeps, so that it stays small. The oldest absent guest goes first. */
const MAX_REMEMBERED = 128;

/** The pages that a room has let in, and which of them are here now. */
export class GuestList {
  readonly #visitors = new Map<number, Visitor>();
  readonly #absentSince = new Map<number, number>();

  constructor(private readonly record: RoomRecord, private readonly openedAt: number) {}

  get visitors(): Visitor[] {
    return [...this.#visitors.values()];
  }

  find(tokenHash: string): GuestRecord | undefined {
    return this.record.guests.find((guest) => guest.tokenHash === tokenHash);
  }

  visitorOf(guest: number | null): Visitor | undefined {
    return guest === null ? undefined : this.#visitors.get(guest);
  }

  isPresent(guest: number | null): boolean {
    return this.visitorOf(guest)?.quiet === false;
  }

  hasSeat(guest: number): boolean {
    return this.record.seats.some((seat) => seat.guest === guest);
  }

  /** Milliseconds since the guest was last here, or since this process opened the room. */
  absentFor(guest: number, now: number): number {
    const visitor = this.#visitors.get(guest);
    if (visitor) return visitor.quiet ? now - visitor.heardAt : 0;
    return now - (this.#absentSince.get(guest) ?? this.openedAt);
  }

  isGone(guest: number, now: number): boolean {
    return !this.#visitors.has(guest) && this.absentFor(guest, now) >= SEAT_HOLD_MS;
  }

  get isCrowded(): boolean {
    return [...this.#visitors.keys()].filter((id) => !this.hasSeat(id)).length >= MAX_WATCHERS;
  }

  add(tokenHash: string): GuestRecord {
    const { record } = this;
    if (record.guests.length >= MAX_REMEMBERED) {
      const oldest = record.guests.find(({ id }) =>
        !this.#visitors.has(id) && !this.hasSeat(id) && id !== record.host
      );
      if (oldest) this.#forget(oldest);
    }
    const guest = { id: record.nextGuest++, tokenHash, founder: false, played: false };
    record.guests.push(guest);
    return guest;
  }

  /** When the door is shut, those who once looked in and went away are strangers again. */
  forgetPassersBy(): void {
    for (const guest of this.record.guests) {
      const belongs = guest.played || guest.id === this.record.host || this.#visitors.has(guest.id);
      if (!belongs) this.#forget(guest);
    }
  }

  ban(guest: GuestRecord): void {
    this.record.bans = [...this.record.bans, guest.tokenHash].slice(-MAX_REMEMBERED);
    this.#forget(guest);
  }

  arrive(guest: GuestRecord, visitor: Visitor): void {
    visitor.guest = guest;
    this.#visitors.set(guest.id, visitor);
  }

  depart(visitor: Visitor, now: number): void {
    const id = visitor.guest?.id;
    if (id === undefined || this.#visitors.get(id) !== visitor) return;
    this.#visitors.delete(id);
    // A hidden page is silent for a reason, so its minute starts when its connection ends.
    this.#absentSince.set(id, visitor.quiet && !visitor.hidden ? visitor.heardAt : now);
  }

  #forget(guest: GuestRecord): void {
    this.record.guests = this.record.guests.filter((other) => other !== guest);
    this.#absentSince.delete(guest.id);
  }
}
