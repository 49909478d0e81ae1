/** Carries each player's tally between the world, where it is by slot, and the record, by seat. */
import { playerAt, type World } from "../../../shared/world/world.ts";
import type { RoomRecord, SeatRecord } from "../../store/record.ts";

type Tallies = RoomRecord["tallies"];

export function keepTallies(record: RoomRecord, world: World, seats: readonly SeatRecord[]): void {
  const fresh = seats.flatMap((seat) => {
    const player = playerAt(world, seat.slot);
    if (!player) return [];
    const { hits, hardestHit, seenTicks, movingTicks, points, counts } = player;
    const tally = { hits, hardestHit, seenTicks, movingTicks, points, counts: { ...counts } };
    return [{ seat: seat.id, ...tally }];
  });
  record.tallies = mergeTallies(record, record.tallies, fresh);
}

export function restoreTally(record: RoomRecord, world: World, { id, slot }: SeatRecord): void {
  const player = playerAt(world, slot);
  for (const { seat, ...tally } of record.tallies) {
    if (player && seat === id) Object.assign(player, structuredClone(tally));
  }
}

/** The fresh tallies and the rest of the old, but for those of anyone who can never come back. */
export function mergeTallies(record: RoomRecord, old: Tallies, fresh: Tallies): Tallies {
  const places = [...record.guests, ...record.bans].flatMap((guest) => guest.places);
  const remembered = new Set([...record.seats, ...places].map(({ id }) => id));
  const rest = old.filter(({ seat }) => !fresh.some((tally) => tally.seat === seat));
  return [...fresh, ...rest].filter(({ seat }) => remembered.has(seat));
}
