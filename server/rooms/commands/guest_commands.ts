/** What any guest may ask of a room. */
import type {
  GuestCommand,
  HostCommand,
  Refusal,
  SeatRequest,
} from "../../../shared/protocol/control/messages.ts";
import type { GuestRecord } from "../../store/record.ts";
import type { Visitor } from "../members/client.ts";
import { notPossible, refusal } from "../members/refusals.ts";
import type { Gathering } from "../room_context.ts";
import { obeyHost } from "./host_commands.ts";

/** Who gave a command, and the ways to answer it, now or once something has been stored. */
export interface Asking {
  readonly gathering: Gathering;
  readonly visitor: Visitor;
  readonly guest: GuestRecord;
  /** Brings the world and every page up to date with the record. */
  refresh(): void;
  /** Tells the visitor that its seats are as it asked. */
  seated(): void;
  refuse(refusal: Refusal): void;
  dismiss(visitor: Visitor, refusal: Refusal): void;
  /** Goes on after slow work, unless the room has closed by then. */
  after<T>(work: Promise<T>, then: (value: T) => void): void;
}

export function obey(asking: Asking, command: GuestCommand | HostCommand): void {
  const { gathering, visitor, guest } = asking;
  switch (command.type) {
    case "seats":
      return takeSeats(asking, command.seats);
    case "ready":
      return setReady(asking, command.ready);
    case "start":
      return start(asking);
    case "screen":
      visitor.screen = command.screen;
      return asking.refresh();
    case "hidden":
      visitor.hidden = command.hidden;
      return asking.refresh();
    case "leave":
      return leave(asking);
    default:
      if (gathering.host.isHeldBy(guest)) return obeyHost(asking, command);
      return asking.refuse(refusal("not-host"));
  }
}

function takeSeats(asking: Asking, requests: readonly SeatRequest[]): void {
  const { gathering, guest } = asking;
  const { record, seating, host } = gathering;
  const isShutOut = record.settings.locked && !guest.played && !host.isHeldBy(guest);
  if (isShutOut && requests.length > 0) return asking.refuse(refusal("locked"));

  const before = JSON.stringify(seating.of(guest.id));
  const refused = seating.assign(guest.id, requests);
  if (refused) return asking.refuse(refused);
  const seats = seating.of(guest.id);
  guest.played ||= seats.length > 0;
  asking.refresh();

  // Seats that are already stored are kept even while the store is down.
  if (!seats.some((seat) => seating.isUnstored(seat))) {
    if (JSON.stringify(seats) !== before) gathering.save();
    return asking.seated();
  }
  gathering.save((stored) => {
    const allStand = seating.confirm(seats, stored);
    asking.refresh();
    if (allStand) return asking.seated();
    gathering.save();
    asking.refuse(refusal("not-stored"));
  });
}

function setReady({ gathering, visitor }: Asking, ready: boolean): void {
  if (!gathering.rounds.isWaiting) return;
  for (const slot of visitor.slots) gathering.rounds.readiness.set(1 << slot, ready);
  gathering.viewIsStale = true;
}

function start(asking: Asking): void {
  const { gathering: { host, rounds, world }, guest, visitor } = asking;
  // Two people may press Start at once, and the second has made no mistake.
  if (!rounds.isWaiting) return;
  if (!host.isHeldBy(guest)) {
    return visitor.slots.length > 0 ? setReady(asking, true) : asking.refuse(refusal("not-host"));
  }
  if (world.players.length > 0) return rounds.start();
  asking.refuse(notPossible("Cannot start: nobody has joined yet."));
}

function leave(asking: Asking): void {
  const { gathering, guest, visitor } = asking;
  gathering.seating.assign(guest.id, []);
  gathering.host.release(guest);
  guest.played = visitor.screen = false;
  asking.refresh();
  gathering.save();
}
