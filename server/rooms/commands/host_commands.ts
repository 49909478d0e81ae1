/** What only the host may ask of a room. */
import { isSameChoice } from "../../../shared/games/playlists.ts";
import { topicsOf } from "../../../shared/protocol/cards/options.ts";
import type { HostCommand } from "../../../shared/protocol/control/messages.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { notPossible, refusal } from "../members/refusals.ts";
import type { CommandContext } from "./command_context.ts";
import { obeyKeeping } from "./keeping_commands.ts";
import { takeLevels } from "./level_commands.ts";

export function obeyHost(request: CommandContext, command: HostCommand): void {
  const { context } = request;
  switch (command.type) {
    case "settings":
      return changeSettings(request, command);
    case "password":
      return setPassword(request, command.password);
    case "remove":
      return remove(request, command.player);
    case "ban":
      return ban(request, command.guest);
    case "unban":
      context.guests.unban(command.guest);
      return commit(request);
    case "hand-over":
      return handOver(request, command.guest);
    case "lanes":
      context.seating.reorder(command.players);
      return commit(request);
    case "levels":
      return takeLevels(request, command) ? commit(request) : undefined;
    case "add-bot":
      return addBot(request);
    case "lobby":
      return context.rounds.toLobby();
    default:
      return obeyKeeping(request, command);
  }
}

function commit(request: CommandContext): void {
  request.refresh();
  request.context.save();
}

/** Another game or playlist ends the round at once. Difficulty and length hold from the next round. */
function changeSettings(
  request: CommandContext,
  { type: _, ...changes }: Extract<HostCommand, { type: "settings" }>,
): void {
  const { record: { settings }, rounds, guests } = request.context;
  const before = { ...settings };
  Object.assign(settings, changes);
  // Or the votes so far would change it back.
  request.context.voting.withdraw(topicsOf(changes));
  if (changes.locked) guests.forgetPassersBy();
  if (!isSameChoice(settings, before)) rounds.toLobby();
  commit(request);
}

/** Those who are in stay in. */
function setPassword(request: CommandContext, password: string | null): void {
  request.after(request.context.password.change(password), (changed) => {
    if (!changed) return;
    request.context.guests.forgetPassersBy();
    commit(request);
  });
}

function remove(request: CommandContext, id: number): void {
  const { seating } = request.context;
  const seat = seating.shown.find((seat) => seat.id === id);
  if (!seat) return request.refuse(notPossible("left"));
  if (seat.guest !== null) return ban(request, seat.guest);
  seating.remove(seat);
  commit(request);
}

function ban(request: CommandContext, id: number): void {
  const { seating, guests, presence, host } = request.context;
  const guest = guests.withId(id);
  if (!guest) return request.refuse(notPossible("left"));
  if (host.isOwedTo(guest)) {
    return request.refuse(notPossible(host.isHeldBy(guest) ? "host-stays" : "host-awaited"));
  }
  seating.vacate(guest);
  for (const client of presence.clientsOf(id)) request.dismiss(client, refusal("removed"));
  guests.ban(guest);
  commit(request);
}

function handOver(request: CommandContext, id: number): void {
  const { presence, host } = request.context;
  const heir = presence.clientsOf(id).find((client) => !client.quiet)?.guest;
  if (!heir) {
    return request.refuse(notPossible("not-connected"));
  }
  host.handOver(request.guest, heir);
  commit(request);
}

function addBot(request: CommandContext): void {
  const { context } = request;
  if (context.seating.free <= 0) {
    return request.refuse({ reason: "full", detail: "no-place-for-bot", count: MAX_PLAYERS });
  }
  const seat = context.seating.addBot();
  context.save((stored) => {
    context.seating.confirm([seat], stored);
    if (stored) return request.refresh();
    commit(request);
    request.refuse(refusal("store-down"));
  });
}
