import { lifetimeMs } from "../../shared/protocol/room_lifetime.ts";
import type { RoomRecord } from "../store/record.ts";

/** A kept room that is opened on another day starts in its lobby, and not in last week's round. */
export function endStaleEvening(record: RoomRecord, date: number): RoomRecord {
  if (!record.kept || date - (record.usedAt ?? date) < lifetimeMs(false)) return record;
  const seats = record.seats.filter(({ guest }) => guest === null);
  return { ...record, seats, party: null, round: null, result: null, pause: null, tallies: [] };
}
