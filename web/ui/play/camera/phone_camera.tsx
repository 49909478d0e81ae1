import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../../language/messages.ts";
import { createToken } from "../../../net/client/identity.ts";
import { writeSeatKey } from "../../../net/client/seat_key.ts";
import { pathOf } from "../../../session/page/route.ts";
import type { Session } from "../../../session/session.ts";
import { CopyButton } from "../../components/copy_button.tsx";
import { QrCode } from "../../components/qr_code.tsx";

/** Offers this page's seats to a phone for as long as it is shown. The page is then its TV. */
export function PhoneCamera({ session }: { session: Session }): JSX.Element {
  const { code, settings } = session.room.value!;
  const key = useMemo(createToken, []);
  const isConnected = session.status.value === "connected";
  useEffect(() => {
    session.client.offerSeats(key);
    return () => session.client.offerSeats(null);
  }, [isConnected]);
  useEffect(() => () => {
    const { joined, refusal, status, seats } = session.client;
    if (joined && !refusal && status === "connected" && seats.length === 0) session.becomeScreen();
  }, []);

  const { origin } = session.invitation;
  const link = origin.value + pathOf({ code, besideTv: true }) + writeSeatKey(key);
  if (settings.codeHidden) {
    return (
      <div class="stack">
        <p>
          {t("camera.phone.hidden")}
        </p>
        <CopyButton link={link} />
      </div>
    );
  }
  return (
    <div class="phone-camera">
      <QrCode link={link} />
      <div class="stack">
        <p>{t("camera.phone.scan")}</p>
        <p class="soft small">{t("camera.phone.once")}</p>
      </div>
    </div>
  );
}
