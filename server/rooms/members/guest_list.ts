import type { GuestRecord, RoomRecord } from "../../store/record.ts";
import { type Client, SEAT_HOLD_MS } from "./client.ts";

/** Pages with no seat in one room: three school classes. A larger audience wants a stream. */
const MAX_WATCHERS = 100;
/**
 * Every page enters without a seat. So while one is free, a room full of watchers lets in this many
 * pages more, each for the milliseconds that it takes to allow a camera and load the model.
 */
const OVERFLOW = { pages: 16, ms: 120_000 };
/** Guests and bans that a record keeps, so that it stays small. The oldest absent guest goes first. */
const MAX_REMEMBERED = 128;

/** The pages that a room has let in, and which of them are here now. */
export class GuestList {
  readonly #clients = new Map<number, Client>();
  readonly #absentSince = new Map<number, number>();

  constructor(private readonly record: RoomRecord, private readonly openedAt: number) {}

  get clients(): Client[] {
    return [...this.#clients.values()];
  }

  find(tokenHash: string): GuestRecord | undefined {
    return this.record.guests.find((guest) => guest.tokenHash === tokenHash);
  }

  clientOf(guest: number | null): Client | undefined {
    return guest === null ? undefined : this.#clients.get(guest);
  }

  isPresent(guest: number | null): boolean {
    return this.clientOf(guest)?.quiet === false;
  }

  hasSeat(guest: number): boolean {
    return this.record.seats.some((seat) => seat.guest === guest);
  }

  /** Milliseconds since the guest was last here, or since this process opened the room. */
  absentFor(guest: number, now: number): number {
    const client = this.#clients.get(guest);
    if (client) return client.quiet ? now - client.heardAt : 0;
    return now - (this.#absentSince.get(guest) ?? this.openedAt);
  }

  isGone(guest: number, now: number): boolean {
    return !this.#clients.has(guest) && this.absentFor(guest, now) >= SEAT_HOLD_MS;
  }

  get isCrowded(): boolean {
    return this.#seatless.length >= MAX_WATCHERS;
  }

  /** Pages past the limit on watchers that have had their chance of a seat. */
  surplus(now: number): Client[] {
    if (this.#clients.size <= MAX_WATCHERS) return [];
    const overflow = this.#seatless.slice(MAX_WATCHERS)
      .filter(({ guest }) => guest!.id !== this.record.host);
    return overflow.filter((client, index) =>
      index < overflow.length - OVERFLOW.pages || now - client.arrivedAt >= OVERFLOW.ms
    );
  }

  /** In the order in which they came. */
  get #seatless(): Client[] {
    return this.clients.filter(({ guest }) => !this.hasSeat(guest!.id));
  }

  add(tokenHash: string): GuestRecord {
    const { record } = this;
    if (record.guests.length >= MAX_REMEMBERED) {
      const oldest = record.guests.find(({ id }) =>
        !this.#clients.has(id) && !this.hasSeat(id) && id !== record.host
      );
      if (oldest) this.#forget(oldest);
    }
    const guest = { id: record.nextGuest++, tokenHash, founder: false, played: false };
    record.guests.push(guest);
    return guest;
  }

  /** When the room is locked, those who once looked in and went away are strangers again. */
  forgetPassersBy(): void {
    for (const guest of this.record.guests) {
      const belongs = guest.played || guest.id === this.record.host || this.#clients.has(guest.id);
      if (!belongs) this.#forget(guest);
    }
  }

  ban(guest: GuestRecord): void {
    this.record.bans = [...this.record.bans, guest.tokenHash].slice(-MAX_REMEMBERED);
    this.#forget(guest);
  }

  arrive(guest: GuestRecord, client: Client): void {
    client.guest = guest;
    this.#clients.set(guest.id, client);
  }

  depart(client: Client, now: number): void {
    const id = client.guest?.id;
    if (id === undefined || this.#clients.get(id) !== client) return;
    this.#clients.delete(id);
    // A hidden page is silent for a reason, so its minute starts when its connection ends.
    this.#absentSince.set(id, client.quiet && !client.hidden ? client.heardAt : now);
  }

  #forget(guest: GuestRecord): void {
    this.record.guests = this.record.guests.filter((other) => other !== guest);
    this.#absentSince.delete(guest.id);
  }
}
