import type { JSX } from "preact";
import type { Session } from "../../../session/session.ts";
import { Dialog } from "../../components/dialog.tsx";

/** Opens on Stay: Q is beside the movement keys, and the next key down may be the bat. */
export function LeaveQuestion({ session }: { session: Session }): JSX.Element {
  const stay = (): void => session.dialog.value = undefined;
  const wayBack = session.room.value!.settings.locked
    ? "The room is locked, so the host must unlock it for you to play again."
    : "The same link brings you back.";
  return (
    <Dialog title="Leave the room?" onClose={stay}>
      <div class="stack">
        <p>The game goes on without you. {wayBack}</p>
        <div class="row even">
          <button type="button" data-first onClick={stay}>Stay</button>
          <button type="button" class="danger" onClick={() => session.leave()}>
            Leave
          </button>
        </div>
      </div>
    </Dialog>
  );
}
