/** The people whose name and colour a room remembers while they have no seat. */
import type { RegularView } from "../../../shared/protocol/control/room_view.ts";
import type { GuestRecord, RoomRecord } from "../../store/record.ts";

export function absentRegulars(record: RoomRecord): RegularView[] {
  return record.guests.flatMap((guest) => placesAfterSeated(record, guest))
    .map(({ id, slot, name }) => ({ id, slot, name }));
}

/** Takes an absent person's name and colour out of the record, and gives the guest that they were at. */
export function forgetPerson(record: RoomRecord, id: number): GuestRecord | undefined {
  for (const guest of record.guests) {
    const place = placesAfterSeated(record, guest).find((place) => place.id === id);
    if (!place) continue;
    guest.places = guest.places.filter((other) => other !== place);
    if (guest.name === place.name) guest.name = guest.places.at(0)?.name ?? "";
    const { result, party } = record;
    const isOther = ({ name }: { name: string }): boolean => name !== place.name;
    if (result) result.players = result.players.filter(isOther);
    if (party?.finale) party.finale = party.finale.filter(isOther);
    return guest;
  }
  return undefined;
}

/** A camera's people are told apart by their order, which must not shift under one who is seated. */
function placesAfterSeated({ seats }: RoomRecord, { places }: GuestRecord): GuestRecord["places"] {
  return places.slice(places.findLastIndex(({ id }) => seats.some((seat) => seat.id === id)) + 1);
}
