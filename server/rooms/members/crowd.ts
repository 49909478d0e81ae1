/** The limit on pages that have no seat. */
import type { RoomRecord } from "../../store/record.ts";
import type { Client } from "./client.ts";
import type { Presence } from "./presence.ts";

/** Pages with no seat in one room: three school classes. A larger audience wants a stream. */
const MAX_WATCHERS = 100;
/**
 * Every page enters without a seat. So while one is free, a room full of watchers lets in this many
 * pages more, each for the milliseconds that it takes to allow a camera and load the model.
 */
const OVERFLOW = { pages: 16, ms: 120_000 };

interface Crowd {
  readonly record: RoomRecord;
  readonly presence: Presence;
}

export function isCrowded(crowd: Crowd): boolean {
  return seatless(crowd).length >= MAX_WATCHERS;
}

/** Pages past the limit on watchers that have had their chance of a seat. */
export function surplus(crowd: Crowd, now: number): Client[] {
  const overflow = seatless(crowd).slice(MAX_WATCHERS)
    .filter(({ guest }) => guest!.id !== crowd.record.host);
  return overflow.filter((client, index) =>
    index < overflow.length - OVERFLOW.pages || now - client.arrivedAt >= OVERFLOW.ms
  );
}

/** In the order in which they came. */
function seatless({ record, presence }: Crowd): Client[] {
  return presence.clients.filter(({ guest, role }) =>
    role !== "player" || !record.seats.some((seat) => seat.guest === guest!.id)
  );
}
