import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ROLE_OFFER_MS } from "../../../shared/protocol/control/wire.ts";
import { t } from "../../language/messages.ts";
import { createToken } from "../../net/client/identity.ts";
import { writeRolePass } from "../../net/client/pass.ts";
import type { Session } from "../../session/session.ts";
import { CopyButton } from "../components/copy_button.tsx";
import { Icon } from "../components/icon.tsx";
import { QrCode } from "../components/qr_code.tsx";

/** A link that makes the first device to open it the room's host, in place of this one. */
export function MoveRole({ session }: { session: Session }): JSX.Element {
  const token = useSignal<string | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => token.value = undefined, ROLE_OFFER_MS);
    return () => clearTimeout(timer);
  }, [token.value]);
  // A room that has been reopened knows nothing of the offer.
  useEffect(() => token.value = undefined, [session.status.value]);

  function offer(): void {
    token.value = createToken();
    session.client.command({ type: "offer-role", token: token.value });
  }

  if (!token.value) {
    return (
      <button type="button" onClick={offer}>
        <Icon name="crown" />
        {t("keep.moveRole")}
      </button>
    );
  }
  const link = session.invitation.link + writeRolePass(token.value);
  return (
    <div class="move-role confirm row">
      {!session.room.value!.settings.codeHidden && <QrCode link={link} />}
      <div class="stack">
        <p>
          {t("keep.moveRole.text", { minutes: ROLE_OFFER_MS / 60_000 })}
        </p>
        <CopyButton link={link} />
      </div>
    </div>
  );
}
