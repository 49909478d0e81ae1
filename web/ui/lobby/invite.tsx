import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { config } from "../../session/page/device.ts";
import { pathOf } from "../../session/page/route.ts";
import type { Session } from "../../session/session.ts";
import { CopyButton } from "../components/copy_button.tsx";
import { Icon } from "../components/icon.tsx";
import { QrCode } from "../components/qr_code.tsx";

/** Milliseconds. A guest with a working link is in well before this. */
const LONELY_MS = 60_000;

/** The room's code, QR code and link, and what a guest must know to get in. */
export function Invite({ session }: { session: Session }): JSX.Element {
  const { code, settings, hasPassword } = session.room.value!;
  const { reach, selfSigned } = config.sharing;
  const link = session.invitation.link;
  if (settings.codeHidden) {
    return (
      <section class="invite row even wrap" aria-label="Invitation">
        <p class="soft">The code is hidden.</p>
        {session.isHost.value && <CopyButton link={link} />}
      </section>
    );
  }
  return (
    <section class="invite" aria-label="Invitation">
      <QrCode link={session.invitation.scanLink} />
      <div class="invite-code">
        <p class="soft">Scan to join</p>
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
            <Icon name="wifi" />this Wi-Fi only
          </span>
        )}
        {reach === "machine" && (
          <span>
            <Icon name="alert" />this computer only
          </span>
        )}
        {settings.locked && (
          <span>
            <Icon name="lock" />locked
          </span>
        )}
        {hasPassword && (
          <span>
            <Icon name="lock" />password needed
          </span>
        )}
      </p>
      {selfSigned && (
        <p class="soft small">
          Phones warn that the link is not private. Tap <b>Advanced</b>, then{" "}
          <b>Proceed</b>. On an iPhone: <b>Show Details</b>, then <b>visit this website</b>.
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
      <summary>Can’t anyone get in?</summary>
      <ul>
        {reach === "machine"
          ? (
            <li>
              The server has no address on a network. Join a Wi-Fi, and run it without --host.
            </li>
          )
          : (
            <>
              <li>Phones must be on this Wi-Fi, not on mobile data or a VPN.</li>
              <li>Guest and school networks keep devices apart. Use a phone’s hotspot.</li>
              <li>Let Deno through this computer’s firewall.</li>
            </>
          )}
        <li>
          For friends elsewhere, run <kbd>deno task share</kbd>.
        </li>
      </ul>
      {alternatives.length > 0 && (
        <label>
          <span class="label">Try another address</span>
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
