import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import type { Session } from "../../../session/session.ts";
import { Icon } from "../../components/icon.tsx";

/** Tells someone who plays by hand while the tracker loads when their body will take over. */
export function Handover({ session }: { session: Session }): JSX.Element {
  const { progress, ready } = session.camera;
  return (
    <div class={ready.value ? "handover due" : "handover"}>
      <Icon name="camera" />
      <p role="status">
        {ready.value ? t("camera.letGo") : t("camera.takesOver")}
      </p>
      {!ready.value && <progress aria-label={t("camera.download")} value={progress.value} />}
    </div>
  );
}
