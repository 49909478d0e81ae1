import type { Input, Refusal, SeatRequest } from "../../../shared/protocol/control/messages.ts";
import { cleanName, distinctName, friendlyName } from "../../../shared/protocol/names.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import type { GuestRecord, RoomRecord, SeatRecord } from "../../store/record.ts";
import type { Presence } from "./presence.ts";
import { refusal } from "./refusals.ts";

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

  /** A guest's seats, in the order in which it asked for them. */
  of(guest: number): SeatRecord[] {
    return this.record.seats.filter((seat) => seat.guest === guest).sort((a, b) => a.id - b.id);
  }

  /** Gives a guest exactly these seats, keeping those it has. All are given, or nothing changes. */
  assign(guest: GuestRecord, requests: readonly SeatRequest[]): Refusal | undefined {
    const held = this.of(guest.id);
    if (requests.length - held.length > this.free) return this.#tooFew(held.length);
    for (const seat of held.slice(requests.length)) this.remove(seat);
    for (const [person, { name, input }] of requests.entries()) {
      const place = guest.places.at(person);
      const seat = held.at(person) ?? this.#add(guest.id, input, place);
      const former = person === 0 ? guest.name : place?.name;
      seat.input = input;
      seat.name = this.#nameFor(cleanName(name) || seat.name || former, seat);
      if (person === 0) guest.name = seat.name;
      // The demo's drawn figure, which alone has another input than the first seat, is no person.
      if (input !== requests[0].input) guest.places.splice(person);
      else if (person <= guest.places.length) {
        guest.places[person] = { id: seat.id, slot: seat.slot, name: seat.name };
      }
    }
    return undefined;
  }

  vacate(guest: GuestRecord): void {
    this.assign(guest, []);
  }

  /** Names a guest who has no seat. With no name given, one that they have stays. */
  nameWatcher(guest: GuestRecord, typed: string): void {
    const { guests, seats } = this.record;
    const taken = [...guests.filter((other) => other !== guest), ...seats].map(({ name }) => name);
    guest.name = cleanName(typed) || guest.name || friendlyName(this.random, taken);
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

  #slotFor(guest: number | null, place?: Place): number {
    const free = Array.from({ length: MAX_PLAYERS }, (_, slot) => slot)
      .filter((slot) => !this.record.seats.some((seat) => seat.slot === slot));
    if (place && free.includes(place.slot)) return place.slot;
    const kept = this.#keptPlaces(guest).map(({ slot }) => slot);
    return free.find((slot) => !kept.includes(slot)) ?? free[0];
  }

  #nameFor(wanted: string | undefined, own: SeatRecord): string {
    if (wanted && wanted === own.name) return wanted;
    const others = this.record.seats.filter((seat) => seat !== own);
    const taken = [...others, ...this.#keptPlaces(own.guest)].map(({ name }) => name);
    return distinctName(wanted || friendlyName(this.random, taken), taken);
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
    const people = places === 1 ? "one person" : `${places} people`;
    return { reason: "full", message: `This room has places for only ${people} at your camera.` };
  }
}
