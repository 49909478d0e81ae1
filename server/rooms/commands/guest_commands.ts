/** What any guest may ask of a room. */
import type { CommandContext } from "./command_context.ts";
import type {
  GuestCommand,
  HostCommand,
  SeatRequest,
} from "../../../shared/protocol/control/messages.ts";
import { notPossible, refusal } from "../members/refusals.ts";
import { obeyHost } from "./host_commands.ts";

export function obey(request: CommandContext, command: GuestCommand | HostCommand): void {
  const { context, client, guest } = request;
  switch (command.type) {
    case "seats":
      return takeSeats(request, command.seats);
    case "ready":
      return setReady(request, command.ready);
    case "start":
      return start(request);
    case "screen":
      client.screen = command.screen;
      return request.refresh();
    case "hidden":
      client.hidden = command.hidden;
      return request.refresh();
    case "leave":
      return leave(request);
    default:
      if (context.host.isHeldBy(guest)) return obeyHost(request, command);
      return request.refuse(refusal("not-host"));
  }
}

function takeSeats(request: CommandContext, requests: readonly SeatRequest[]): void {
  const { context, guest } = request;
  const { record, seating, host } = context;
  const isShutOut = record.settings.locked && !guest.played && !host.isHeldBy(guest);
  if (isShutOut && requests.length > 0) return request.refuse(refusal("locked"));

  const before = JSON.stringify(seating.of(guest.id));
  const refused = seating.assign(guest.id, requests);
  if (refused) return request.refuse(refused);
  const seats = seating.of(guest.id);
  guest.played ||= seats.length > 0;
  request.refresh();

  // Seats that are already stored are kept even while the store is down.
  if (!seats.some((seat) => seating.isUnstored(seat))) {
    if (JSON.stringify(seats) !== before) context.save();
    return request.seated();
  }
  context.save((stored) => {
    const allStand = seating.confirm(seats, stored);
    request.refresh();
    if (allStand) return request.seated();
    context.save();
    request.refuse(refusal("not-stored"));
  });
}

function setReady({ context, client }: CommandContext, ready: boolean): void {
  if (!context.rounds.isWaiting) return;
  for (const slot of client.slots) context.rounds.readiness.set(1 << slot, ready);
  context.viewIsStale = true;
}

function start(request: CommandContext): void {
  const { context: { host, rounds, world }, guest, client } = request;
  // Two people may press Start at once, and the second has made no mistake.
  if (!rounds.isWaiting) return;
  if (!host.isHeldBy(guest)) {
    return client.slots.length > 0 ? setReady(request, true) : request.refuse(refusal("not-host"));
  }
  if (world.players.length > 0) return rounds.start();
  request.refuse(notPossible("Cannot start: nobody has joined yet."));
}

function leave(request: CommandContext): void {
  const { context, guest, client } = request;
  context.seating.assign(guest.id, []);
  context.host.release(guest);
  guest.played = client.screen = false;
  request.refresh();
  context.save();
}
