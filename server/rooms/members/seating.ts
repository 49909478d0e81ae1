import type { Input, Refusal, SeatRequest } from "../../../shared/protocol/control/messages.ts";
import { cleanName, distinctName, friendlyName } from "../../../shared/protocol/names.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import type { GuestRecord, RoomRecord, SeatRecord } from "../../store/record.ts";
import type { Presence } from "./presence.ts";
import { notPossible, refusal } from "./refusals.ts";

type Place = GuestRecord["places"][number];

/**
 * A room's seats. A new one is in the record at once, but is shown only after it is stored. Whoever
 * gives one up gets its id, colour and name again, and newcomers are steered clear of them.
 */
export class Seating {
  readonly #unstored = new Set<SeatRecord>();

  constructor(
    private readonly record: RoomRecord,
    private readonly presence: Presence,
    private readonly random: () => number,
  ) {}

  /** In lane order. */
  get shown(): SeatRecord[] {
    return this.record.seats.filter((seat) => !this.#unstored.has(seat));
  }

  get free(): number {
    return MAX_PLAYERS - this.record.seats.length;
  }

  /** A guest's seats, the oldest first. */
  of(guest: number): SeatRecord[] {
    return this.record.seats.filter((seat) => seat.guest === guest).sort((a, b) => a.id - b.id);
  }

  /** Gives a guest exactly these seats, keeping those it has. All are given, or nothing changes. */
  assign(
    guest: GuestRecord,
    requests: readonly SeatRequest[],
    spareNames: readonly string[] = [],
  ): Refusal | undefined {
    const wanted = requests.map((request, at) => ({ ...request, person: request.person ?? at }));
    const people = wanted.map(({ person }) => person);
    if (new Set(people).size < people.length) {
      return notPossible("same-person");
    }
    const held = new Map(this.of(guest.id).map((seat) => [this.personOf(seat), seat]));
    if (requests.length - held.size > this.free) return this.#tooFew(held.size);
    for (const [person, seat] of held) if (!people.includes(person)) this.remove(seat);
    const seats: SeatRecord[] = [];
    for (const { name, input, person: asked } of wanted.toSorted((a, b) => a.person - b.person)) {
      // Someone whom the room has never had at this camera is its next person.
      const person = Math.min(asked, guest.places.length);
      const place = guest.places.at(person);
      const seat = seats[people.indexOf(asked)] = held.get(asked) ??
        this.#add(guest.id, input, place);
      const former = person === 0 ? guest.name : place?.name;
      seat.input = input;
      seat.name = this.#nameFor(cleanName(name) || seat.name || former, seat, spareNames);
      if (person === 0) guest.name = seat.name;
      // The demo's drawn figure, which alone has another input than the first seat, is no person.
      if (input !== requests[0].input) guest.places.splice(person);
      else guest.places[person] = { id: seat.id, slot: seat.slot, name: seat.name };
    }
    for (let at = seats.length - 2; at >= 0; at--) {
      if (!held.has(people[at])) this.#putBefore(seats[at], seats[at + 1]);
    }
    return undefined;
  }

  /** Which of the people at its device a seat belongs to, counted in the order of their coming. */
  personOf(seat: SeatRecord): number {
    const guest = this.record.guests.find(({ id }) => id === seat.guest);
    if (!guest) return 0;
    const placeless = this.of(guest.id).filter(({ id }) =>
      !guest.places.some((at) => at.id === id)
    );
    return [...guest.places, ...placeless].findIndex(({ id }) => id === seat.id);
  }

  /** Gives one guest's seats and people to another, in place of its own. */
  handOver(from: GuestRecord, to: GuestRecord): void {
    this.vacate(to);
    for (const seat of this.of(from.id)) seat.guest = to.id;
    Object.assign(to, { name: from.name, places: from.places, played: true });
    from.places = [];
  }

  vacate(guest: GuestRecord): void {
    this.assign(guest, []);
  }

  /** Names a guest who has no seat. With no name given, one that they have stays. */
  nameWatcher(guest: GuestRecord, typed: string, spareNames: readonly string[] = []): void {
    const { guests, seats } = this.record;
    const taken = [...guests.filter((other) => other !== guest), ...seats].map(({ name }) => name);
    guest.name = cleanName(typed) || guest.name || this.#madeUpName(taken, spareNames);
    if (guest.places.length > 0) guest.places[0].name = guest.name;
  }

  addBot(): SeatRecord {
    const taken = this.record.seats.map((seat) => seat.name.replace(/^Bot /, ""));
    const seat = this.#add(null, "bot");
    seat.name = this.#nameFor(cleanName(`Bot ${friendlyName(this.random, taken)}`), seat);
    return seat;
  }

  isUnstored(seat: SeatRecord): boolean {
    return this.#unstored.has(seat);
  }

  /** Shows these seats if they were stored, and gives up those that were not. Says if all stand. */
  confirm(seats: readonly SeatRecord[], stored: boolean): boolean {
    for (const seat of seats) {
      if (this.#unstored.delete(seat) && !stored) this.remove(seat);
    }
    return seats.every((seat) => this.record.seats.includes(seat));
  }

  remove(seat: SeatRecord): void {
    this.record.seats = this.record.seats.filter((other) => other !== seat);
    this.#unstored.delete(seat);
  }

  /** Puts the seats in this order. One that is not named, having just come, goes to the right. */
  reorder(ids: readonly number[]): void {
    const place = ({ id }: SeatRecord): number => ids.includes(id) ? ids.indexOf(id) : ids.length;
    this.record.seats.sort((a, b) => place(a) - place(b));
  }

  /** Makes a seat that has no name yet. */
  #add(guest: number | null, input: Input, place?: Place): SeatRecord {
    const { record } = this;
    const id = place?.id ?? record.nextSeat++;
    const seat = { id, slot: this.#slotFor(guest, place), name: "", input, guest };
    // People at one camera stand side by side, so their lanes do too.
    const beside = guest === null
      ? -1
      : record.seats.findLastIndex((other) => other.guest === guest);
    record.seats.splice(beside < 0 ? record.seats.length : beside + 1, 0, seat);
    this.#unstored.add(seat);
    return seat;
  }

  #putBefore(seat: SeatRecord, next: SeatRecord): void {
    const { seats } = this.record;
    seats.splice(seats.indexOf(seat), 1);
    seats.splice(seats.indexOf(next), 0, seat);
  }

  #slotFor(guest: number | null, place?: Place): number {
    const free = Array.from({ length: MAX_PLAYERS }, (_, slot) => slot)
      .filter((slot) => !this.record.seats.some((seat) => seat.slot === slot));
    if (place && free.includes(place.slot)) return place.slot;
    const kept = this.#keptPlaces(guest).map(({ slot }) => slot);
    const spare = free.filter((slot) => !kept.includes(slot));
    // In a kept room, a regular who comes late should still find their colour.
    const regulars = this.record.kept ? this.record.guests.flatMap(({ places }) => places) : [];
    return spare.find((slot) => regulars.every((other) => other.slot !== slot)) ?? spare[0] ??
      free[0];
  }

  #nameFor(
    wanted: string | undefined,
    own: SeatRecord,
    spareNames: readonly string[] = [],
  ): string {
    if (wanted && wanted === own.name) return wanted;
    const others = this.record.seats.filter((seat) => seat !== own);
    const taken = [...others, ...this.#keptPlaces(own.guest)].map(({ name }) => name);
    return distinctName(wanted || this.#madeUpName(taken, spareNames), taken);
  }

  #madeUpName(taken: readonly string[], spareNames: readonly string[]): string {
    const spares = spareNames.map((name) => cleanName(name)).filter(Boolean);
    return friendlyName(this.random, taken, spares.length > 0 ? spares : undefined);
  }

  /** The places of the other guests who are in the room, and so may sit down again. */
  #keptPlaces(but: number | null): Place[] {
    return this.presence.clients.flatMap(({ guest, entered }) =>
      entered && guest!.id !== but ? guest!.places : []
    );
  }

  #tooFew(held: number): Refusal {
    const places = held + this.free;
    if (places === 0) return refusal("full");
    return { reason: "full", detail: "few-places", count: places };
  }
}
