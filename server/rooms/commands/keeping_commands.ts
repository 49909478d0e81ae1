/** What the host may ask about how long a room lasts, whose it is, and what it remembers. */
import type { KeepingCommand } from "../../../shared/protocol/control/messages.ts";
import { refusal } from "../members/refusals.ts";
import { forgetPerson } from "../members/regulars.ts";
import { hashToken } from "../members/secrets.ts";
import type { CommandContext } from "./command_context.ts";

export function obeyKeeping(request: CommandContext, command: KeepingCommand): void {
  const { context: { record, host, guests }, guest, now } = request;
  if (command.type === "keep" && command.kept) return keep(request);
  // The rest can't be undone, so whoever stands in for an evening may not ask for it.
  if (!host.isOwner(guest)) return request.refuse(refusal("not-owner"));
  switch (command.type) {
    case "keep":
      record.kept = false;
      return commit(request);
    case "forget": {
      const theirs = forgetPerson(record, command.person);
      if (theirs?.places.length === 0) guests.forgetIfAbsent(theirs);
      return commit(request);
    }
    case "restart-levels":
      delete record.scrapbook.progress[command.game];
      return commit(request);
    case "offer-role":
      return host.offer(hashToken(command.token), now);
    case "delete-room":
      return request.after(request.storage.remove(), (isRemoved) => {
        if (!isRemoved) request.refuse(refusal("store-down"));
      });
  }
}

function keep(request: CommandContext): void {
  const { context: { record, host }, guest } = request;
  if (record.kept) return;
  request.after(request.storage.keep(), (why) => {
    if (why) return request.refuse(refusal(why));
    record.kept = true;
    // Or the room would belong to whoever comes first next week.
    guest.founder ||= host.isOwner(guest);
    commit(request);
  });
}

function commit(request: CommandContext): void {
  request.refresh();
  request.context.save();
}
