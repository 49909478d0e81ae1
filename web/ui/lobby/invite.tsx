import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../language/messages.ts";
import { config } from "../../session/page/device.ts";
import { pathOf } from "../../session/page/route.ts";
import type { Session } from "../../session/session.ts";
import { CopyButton } from "../components/copy_button.tsx";
import { Icon } from "../components/icon.tsx";
import { QrCode } from "../components/qr_code.tsx";
import { rich } from "../components/rich.tsx";

/** Milliseconds. A guest with a working link is in well before this. */
const LONELY_MS = 60_000;

/** The room's code, QR code and link, and what a guest must know to get in. */
export function Invite({ session }: { session: Session }): JSX.Element {
  const { code, settings, hasPassword } = session.room.value!;
  const { reach, selfSigned } = config.sharing;
  const link = session.invitation.link;
  if (settings.codeHidden) {
    return (
      <section class="invite row even wrap" aria-label={t("invite.label")}>
        <p class="soft">{t("invite.hidden")}</p>
        {session.isHost.value && <CopyButton link={link} />}
      </section>
    );
  }
  return (
    <section class="invite" aria-label={t("invite.label")}>
      <QrCode link={session.invitation.scanLink} />
      <div class="invite-code">
        <p class="soft">{t("invite.scan")}</p>
        <p class="code" translate={false}>{code}</p>
        <CopyButton link={link} />
      </div>
      <p class="address" translate={false}>
        {session.invitation.origin.value}
        <wbr />
        {pathOf({ code })}
      </p>
      <p class="tags">
        {reach === "network" && (
          <span>
            <Icon name="wifi" />
            {t("invite.network")}
          </span>
        )}
        {reach === "machine" && (
          <span>
            <Icon name="alert" />
            {t("invite.machine")}
          </span>
        )}
        {settings.locked && (
          <span>
            <Icon name="lock" />
            {t("invite.locked")}
          </span>
        )}
        {hasPassword && (
          <span>
            <Icon name="lock" />
            {t("invite.password")}
          </span>
        )}
      </p>
      {selfSigned && (
        <p class="soft small">
          {rich("invite.warning")}
        </p>
      )}
      {reach !== "public" && session.isHost.value && <NobodyArrives session={session} />}
    </section>
  );
}

/** Opens by itself when the host has waited alone for a while. */
function NobodyArrives({ session }: { session: Session }): JSX.Element {
  const { reach, origin, alternatives } = config.sharing;
  const { players, host } = session.room.value!;
  const alone = players.every(({ guest }) => guest === null || guest === host);
  const waited = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => waited.value = true, LONELY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <details class="help small" open={alone && waited.value}>
      <summary>{t("invite.help")}</summary>
      <ul>
        {reach === "machine"
          ? (
            <li>
              {t("invite.help.noAddress")}
            </li>
          )
          : (
            <>
              <li>{t("invite.help.wifi")}</li>
              <li>{t("invite.help.hotspot")}</li>
              <li>{t("invite.help.firewall")}</li>
            </>
          )}
        <li>
          {rich("invite.help.share", { command: "deno task share" })}
        </li>
      </ul>
      {alternatives.length > 0 && (
        <label>
          <span class="label">{t("invite.help.address")}</span>
          <select
            value={session.invitation.origin.value}
            onChange={(event) => session.invitation.origin.value = event.currentTarget.value}
          >
            <option value={origin}>{origin}</option>
            {alternatives.map(({ origin, adapter }) => (
              <option key={origin} value={origin}>{origin} ({adapter})</option>
            ))}
          </select>
        </label>
      )}
    </details>
  );
}
