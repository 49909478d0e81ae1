/** How guests steer the evening between them: pausing, voting, skipping a practice and cheering. */
import { optionOf } from "../../../shared/protocol/cards/options.ts";
import type { GuestCommand } from "../../../shared/protocol/control/messages.ts";
import { notPossible, refusal } from "../members/refusals.ts";
import type { CommandContext } from "./command_context.ts";

export function setPaused(request: CommandContext, paused: boolean): void {
  const { context, client, guest } = request;
  if (!isTakingPart(request) || !context.isAllowed("hostPauses", guest.id)) {
    return request.refuse(refusal("not-host"));
  }
  context.rounds.idleness.noteActive(client.slots);
  if (!paused) return context.rounds.resume();
  const [seat] = client.role === "player" ? context.seating.of(guest.id) : [];
  context.rounds.pauseFor(seat?.name ?? (client.role === "player" ? guest.name : ""));
}

export function skipPractice(request: CommandContext): void {
  if (!isTakingPart(request)) return request.refuse(refusal("not-host"));
  request.context.rounds.endPractice();
}

/** A page with several seats votes for the first of them. */
export function vote(
  request: CommandContext,
  command: Extract<GuestCommand, { type: "vote" }>,
): void {
  const { context, client, guest } = request;
  const option = optionOf(command.option);
  if (!option) return request.refuse(notPossible("not-on-offer"));
  if (!context.isAllowed("hostChooses", guest.id)) return request.refuse(refusal("not-host"));
  if (!client.entered) return request.refuse(notPossible("not-joined"));
  context.rounds.idleness.noteActive(client.slots);
  const [seat] = context.seating.of(guest.id);
  context.voting.cast({ guest: guest.id, seat }, option, command.sure === true);
}

/** A cheer over the limit is dropped without a word: its button already says to wait. */
export function cheer({ context, client, guest, now }: CommandContext): void {
  if (!client.entered || client.slots.length > 0 || !context.cheers.allow(guest, now)) return;
  for (const other of context.presence.clients) {
    if (other.isReading) other.send({ type: "cheer", name: guest.name });
  }
}

/** Players, the big screen and the host may stop play. Someone who only watches may not. */
function isTakingPart({ context, client, guest }: CommandContext): boolean {
  return client.slots.length > 0 || client.role === "screen" || context.host.isHeldBy(guest);
}
