import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { atStake } from "./at_stake.ts";
import { Confirm } from "./confirm.tsx";

export function BackToLobby({ session }: { session: Session }): JSX.Element {
  const stake = atStake(session.room.value!);
  const asking = useSignal(false);
  function go(): void {
    session.client.command({ type: "lobby" });
    if (session.status.value === "connected") session.dialog.value = undefined;
  }
  return (
    <>
      <button type="button" onClick={() => stake ? asking.value = true : go()}>
        {t("host.toLobby")}
      </button>
      {stake && asking.value && (
        <Confirm
          yes={t(`host.end.${stake}`)}
          onYes={go}
          onClose={() => asking.value = false}
        >
          {t(`host.ends.${stake}`)}
        </Confirm>
      )}
    </>
  );
}
