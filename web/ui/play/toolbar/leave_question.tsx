import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import type { Session } from "../../../session/session.ts";
import { Dialog } from "../../components/dialog.tsx";

/** Opens on Stay: Q is beside the movement keys, and the next key down may be the bat. */
export function LeaveQuestion({ session }: { session: Session }): JSX.Element {
  const stay = (): void => session.dialog.value = undefined;
  const { locked } = session.room.value!.settings;
  return (
    <Dialog title={t("leave.question")} onClose={stay}>
      <div class="stack">
        <p>{t(locked ? "leave.locked" : "leave.open")}</p>
        <div class="row even">
          <button type="button" data-first onClick={stay}>{t("leave.stay")}</button>
          <button type="button" class="danger" onClick={() => session.leave()}>
            {t("leave.leave")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
