/** What a page is told when something that it asked for is not done, and for how long that is true. */
import type { Refusal, RoomView } from "../../../shared/protocol/control/messages.ts";
import type { ConnectError } from "../transport/connect_error.ts";

export function offline(): Refusal {
  return { reason: "offline" };
}

export function unreachable({ message, status }: ConnectError): Refusal {
  return { reason: "offline", http: { status, error: message } };
}

/** Whether a change in the room has ended the cause of a refusal. */
export function isLifted(
  { reason }: Refusal,
  before: RoomView | undefined,
  room: RoomView,
  guest: number | undefined,
): boolean {
  switch (reason) {
    case "offline":
      return true;
    case "full":
      return room.players.length < (before?.players.length ?? 0);
    case "locked":
      return !room.settings.locked || room.host === guest;
    case "not-host":
      return room.host === guest;
    default:
      return false;
  }
}
