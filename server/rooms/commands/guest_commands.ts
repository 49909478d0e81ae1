/** What any guest may ask of a room. */
import type { CommandContext } from "./command_context.ts";
import type { GuestCommand, HostCommand } from "../../../shared/protocol/control/messages.ts";
import { notPossible, refusal } from "../members/refusals.ts";
import { offerSeats } from "../members/seat_offer.ts";
import { obeyHost } from "./host_commands.ts";
import { changeRole, leave } from "./page_commands.ts";
import { cheer, setPaused, skipPractice, vote } from "./party_commands.ts";

export function obey(request: CommandContext, command: GuestCommand | HostCommand): void {
  const { context, client, guest } = request;
  switch (command.type) {
    case "seats":
      return takeSeats(request, command);
    case "offer-seats":
      return offerSeats(client, command.key);
    case "hints":
      client.hints = command.hints;
      context.viewIsStale = true;
      return;
    case "ready":
      return setReady(request, command.ready);
    case "start":
      return start(request);
    case "pause":
      return setPaused(request, command.paused);
    case "vote":
      return vote(request, command);
    case "skip-practice":
      return skipPractice(request);
    case "helping-hand":
      return setHelpingHand(request, command);
    case "cheer":
      return cheer(request);
    case "screen":
      return changeRole(request, command.screen ? "screen" : "player");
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

function takeSeats(
  request: CommandContext,
  { seats: requests, name = "", spareNames }: Extract<GuestCommand, { type: "seats" }>,
): void {
  const { context, client, guest } = request;
  const { record, seating, host } = context;
  if (client.role !== "player") {
    if (requests.length === 0) return request.seated();
    return request.refuse(notPossible("on-screen"));
  }
  // With no host, nobody could unlock the room.
  const isShutOut = record.settings.locked && !guest.played && host.holder !== null &&
    !host.isHeldBy(guest);
  if (isShutOut && requests.length > 0) return request.refuse(refusal("locked"));

  const before = JSON.stringify([seating.of(guest.id), guest.name]);
  const refused = seating.assign(guest, requests, spareNames);
  if (refused) return request.refuse(refused);
  const seats = seating.of(guest.id);
  if (seats.length === 0) seating.nameWatcher(guest, name, spareNames);
  guest.played ||= seats.length > 0;
  client.entered = true;
  request.refresh();

  // Seats that are already stored are kept even while the store is down.
  if (!seats.some((seat) => seating.isUnstored(seat))) {
    if (JSON.stringify([seats, guest.name]) !== before) context.save();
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

function setReady({ context, client, refuse }: CommandContext, ready: boolean): void {
  if (!context.rounds.isWaiting) return;
  if (context.record.pause) return refuse(notPossible("paused"));
  context.rounds.idleness.noteActive(client.slots);
  for (const slot of client.slots) context.rounds.readiness.set(1 << slot, ready);
  context.viewIsStale = true;
}

function setHelpingHand(
  request: CommandContext,
  { player, on }: Extract<GuestCommand, { type: "helping-hand" }>,
): void {
  const { context, guest } = request;
  const seat = context.seating.shown.find(({ id, guest }) => id === player && guest !== null);
  if (!seat) return request.refuse(notPossible("left"));
  if (seat.guest !== guest.id && !context.host.isHeldBy(guest)) {
    return request.refuse(refusal("not-host"));
  }
  context.helpingHands.set(player, on);
  request.refresh();
  context.save();
}

function start(request: CommandContext): void {
  const { context: { host, rounds, world }, guest, client } = request;
  // Two people may press Start at once, and the second has made no mistake.
  if (!rounds.isWaiting) return;
  rounds.idleness.noteActive(client.slots);
  if (!host.isHeldBy(guest)) {
    return client.slots.length > 0 ? setReady(request, true) : request.refuse(refusal("not-host"));
  }
  if (world.players.length > 0) return rounds.start();
  request.refuse(notPossible("nobody"));
}
