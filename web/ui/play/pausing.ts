import type { RoomView } from "../../../shared/protocol/control/room_view.ts";
import type { Session } from "../../session/session.ts";

/** Whether someone has paused the room, or it waits for its players to come back. */
export function isPaused({ pause, phase }: RoomView): boolean {
  return pause !== null || phase === "paused";
}

/** Players, the big screen and the host may stop play. Someone who only watches may not. */
export function isTakingPart({ seats, isTv, isHost }: Session): boolean {
  return seats.value.length > 0 || isTv.value || isHost.value;
}

export function mayPause(session: Session): boolean {
  return session.room.value!.settings.hostPauses ? session.isHost.value : isTakingPart(session);
}

export function togglePause(session: Session): void {
  if (!mayPause(session)) return;
  session.client.command({ type: "pause", paused: !isPaused(session.room.value!) });
}
