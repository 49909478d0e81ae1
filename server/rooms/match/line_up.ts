import { createTally, playerAt, setPlayers, type World } from "../../../shared/world/world.ts";
import type { RoomRecord, SeatRecord } from "../../store/record.ts";
import { keepTallies, restoreTally } from "./tallies.ts";

/** Keeps the world's players the same as the seats. One who sits out finds their tally again. */
export class LineUp {
  #seats: readonly SeatRecord[] = [];

  constructor(private readonly record: RoomRecord, private readonly world: World) {}

  /** Takes the seats in lane order, and says whether the world changed. */
  follow(seats: readonly SeatRecord[]): boolean {
    const { record, world } = this;
    const before = this.#seats;
    const players = seats.map((seat) => ({ ...seat, helped: record.helped.includes(seat.id) }));
    const isSame = seats.length === before.length &&
      players.every(({ id, input, helped }, lane) =>
        before[lane].id === id && world.players[lane].input === input &&
        world.players[lane].helped === helped
      );
    if (isSame) return false;
    const lacking = (some: readonly SeatRecord[]) => (seat: SeatRecord): boolean =>
      !some.some(({ id }) => id === seat.id);
    keepTallies(record, world, before.filter(lacking(seats)));
    setPlayers(world, players);
    for (const seat of seats.filter(lacking(before))) {
      Object.assign(playerAt(world, seat.slot)!, createTally());
      restoreTally(record, world, seat);
    }
    this.#seats = seats;
    return true;
  }
}
