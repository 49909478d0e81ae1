/** What only the host may ask of a room. */
import type { HostCommand } from "../../../shared/protocol/control/messages.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { notPossible, refusal } from "../members/refusals.ts";
import type { Asking } from "./guest_commands.ts";

export function obeyHost(asking: Asking, command: HostCommand): void {
  const { gathering } = asking;
  switch (command.type) {
    case "settings":
      return changeSettings(asking, command);
    case "password":
      return setPassword(asking, command.password);
    case "remove":
      return remove(asking, command.player);
    case "hand-over":
      return handOver(asking, command.guest);
    case "lanes":
      gathering.seating.reorder(command.players);
      return commit(asking);
    case "add-bot":
      return addBot(asking);
    case "lobby":
      return gathering.rounds.toLobby();
  }
}

function commit(asking: Asking): void {
  asking.refresh();
  asking.gathering.save();
}

/** Another game ends the round at once. Difficulty and length hold from the next round. */
function changeSettings(
  asking: Asking,
  { type: _, ...changes }: Extract<HostCommand, { type: "settings" }>,
): void {
  const { record: { settings }, rounds, guests } = asking.gathering;
  const { mode } = settings;
  Object.assign(settings, changes);
  if (changes.locked) guests.forgetPassersBy();
  if (settings.mode !== mode) rounds.toLobby();
  commit(asking);
}

/** Those who are in stay in. */
function setPassword(asking: Asking, password: string | null): void {
  asking.after(asking.gathering.password.change(password), (changed) => {
    if (!changed) return;
    asking.gathering.guests.forgetPassersBy();
    commit(asking);
  });
}

function remove(asking: Asking, id: number): void {
  const { record, seating, guests, host } = asking.gathering;
  const seat = seating.shown.find((seat) => seat.id === id);
  if (!seat) return asking.refuse(notPossible("Cannot remove that player: they have left."));
  const guest = record.guests.find((guest) => guest.id === seat.guest);
  if (guest && host.isOwedTo(guest)) {
    const why = host.isHeldBy(guest) ? "leave the room instead" : "their place is being kept";
    return asking.refuse(notPossible(`Cannot remove the host: ${why}.`));
  }
  seating.remove(seat);
  if (guest) {
    const visitor = guests.visitorOf(guest.id);
    seating.assign(guest.id, []);
    host.release(guest);
    if (visitor) asking.dismiss(visitor, refusal("removed"));
    guests.ban(guest);
  }
  commit(asking);
}

function handOver(asking: Asking, guest: number): void {
  const { guests, host } = asking.gathering;
  if (!guests.isPresent(guest)) {
    return asking.refuse(notPossible("Cannot make them the host: they are not connected."));
  }
  host.handOver(asking.guest, guest);
  commit(asking);
}

function addBot(asking: Asking): void {
  const { gathering } = asking;
  if (gathering.seating.free <= 0) {
    const message = `Cannot add a bot: all ${MAX_PLAYERS} places are taken.`;
    return asking.refuse({ reason: "full", message });
  }
  const seat = gathering.seating.addBot();
  gathering.save((stored) => {
    gathering.seating.confirm([seat], stored);
    if (stored) return asking.refresh();
    commit(asking);
    asking.refuse(notPossible("Cannot add a bot: the server cannot save just now."));
  });
}
