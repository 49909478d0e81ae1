import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import { touched } from "../../../session/page/device.ts";
import { enterFullScreen } from "../../../session/page/full_screen.ts";
import type { Session } from "../../../session/session.ts";
import { Icon } from "../../components/icon.tsx";
import { QrCode } from "../../components/qr_code.tsx";

interface Props {
  readonly session: Session;
  /** The way in for a latecomer, while the panel is closed or holds the results. */
  readonly withCode: boolean;
}

/** What a TV shows beside the arena, besides its toolbar. */
export function TvCorner({ session, withCode }: Props): JSX.Element {
  const { code, settings } = session.room.value!;
  return (
    <div class="tv-corner">
      {withCode && !settings.codeHidden && (
        <div class="corner-code">
          <QrCode link={session.invitation.scanLink} />
          <span class="code" translate={false}>{code}</span>
        </div>
      )}
      {!touched.value && (
        <button type="button" class="nudge" onClick={enterFullScreen}>
          <Icon name="sound" />
          <span>{t("tool.wakeTv")}</span>
        </button>
      )}
    </div>
  );
}
