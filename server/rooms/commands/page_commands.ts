/** A page's arrival in a room, its change of role, and its leaving. */
import type { Hello, PageRole } from "../../../shared/protocol/control/messages.ts";
import { refusal } from "../members/refusals.ts";
import { roomView } from "../views.ts";
import type { CommandContext } from "./command_context.ts";

/** Takes in a page that has been admitted. */
export function welcome(request: CommandContext, hello: Hello): void {
  const { context, client, guest } = request;
  client.guest = guest;
  client.entered = hello.screen || hello.watching === true;
  // Before it is present, or it would have the host's role for a moment.
  if (hello.left) giveUpPlace(request);
  arrive(request);
  if (hello.left) context.save();
  client.send({ type: "welcome", guest: guest.id, name: guest.name, room: roomView(context) });
  client.subscription = context.replicator.join(client.connection);
}

/** A page that becomes the big screen gives up its seats. The guest keeps the host's role. */
export function changeRole(request: CommandContext, role: PageRole): void {
  const { context, client, guest } = request;
  if (role === client.role) return;
  if (client.role === "player") context.seating.vacate(guest);
  context.presence.depart(client, request.now);
  client.role = role;
  client.entered = true;
  arrive(request);
  context.save();
}

export function leave(request: CommandContext): void {
  const { context, client } = request;
  giveUpPlace(request);
  client.entered = false;
  request.refresh();
  context.save();
}

function arrive(request: CommandContext): void {
  const earlier = request.context.presence.arrive(request.client);
  if (earlier) request.dismiss(earlier, refusal("replaced"));
  request.refresh();
}

/** The host's role goes with the guest's last page: closing the TV does not unseat its owner. */
function giveUpPlace({ context, client, guest }: CommandContext): void {
  if (client.role === "player") {
    context.seating.vacate(guest);
    // A lock does not keep a kept room's regulars out.
    guest.played &&= context.record.kept;
  }
  const staysElsewhere = context.presence.clientsOf(guest.id)
    .some((other) => other.role !== client.role && other.entered);
  if (!staysElsewhere) context.host.release(guest);
}
