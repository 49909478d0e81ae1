import type { Input, Refusal, SeatRequest } from "../../../shared/protocol/control/messages.ts";
import { cleanName, distinctName, friendlyName } from "../../../shared/protocol/names.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import type { RoomRecord, SeatRecord } from "../../store/record.ts";
import { refusal } from "./refusals.ts";

/** A room's seats. A new one is in the record at once, but is shown only after it is stored. */
export class Seating {
  readonly #unstored = new Set<SeatRecord>();

  constructor(private readonly record: RoomRecord, private readonly random: () => number) {}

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
  assign(guest: number, requests: readonly SeatRequest[]): Refusal | undefined {
    const held = this.of(guest);
    if (requests.length - held.length > this.free) return this.#tooFew(held.length);
    for (const seat of held.slice(requests.length)) this.remove(seat);
    for (const [index, { name, input }] of requests.entries()) {
      const seat = held.at(index);
      if (!seat) this.#add(guest, name, input);
      else {
        seat.input = input;
        if (cleanName(name) !== "") seat.name = this.#nameFor(name, seat);
      }
    }
    return undefined;
  }

  addBot(): SeatRecord {
    const taken = this.record.seats.map((seat) => seat.name.replace(/^Bot /, ""));
    return this.#add(null, `Bot ${friendlyName(this.random, taken)}`, "bot");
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

  #add(guest: number | null, typedName: string, input: Input): SeatRecord {
    const { record } = this;
    let slot = 0;
    while (record.seats.some((seat) => seat.slot === slot)) slot++;
    const seat = { id: record.nextSeat++, slot, name: this.#nameFor(typedName), input, guest };
    // People at one camera stand side by side, so their lanes do too.
    const beside = guest === null
      ? -1
      : record.seats.findLastIndex((other) => other.guest === guest);
    record.seats.splice(beside < 0 ? record.seats.length : beside + 1, 0, seat);
    this.#unstored.add(seat);
    return seat;
  }

  #nameFor(typed: string, own?: SeatRecord): string {
    const taken = this.record.seats.filter((seat) => seat !== own).map((seat) => seat.name);
    return distinctName(cleanName(typed) || friendlyName(this.random, taken), taken);
  }

  #tooFew(held: number): Refusal {
    const places = held + this.free;
    if (places === 0) return refusal("full");
    const people = places === 1 ? "one person" : `${places} people`;
    return { reason: "full", message: `This room has places for only ${people} at your camera.` };
  }
}
