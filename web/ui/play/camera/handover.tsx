import type { JSX } from "preact";
import type { Session } from "../../../session/session.ts";
import { Icon } from "../../components/icon.tsx";

/** Tells someone who plays by hand while the tracker loads when their body will take over. */
export function Handover({ session }: { session: Session }): JSX.Element {
  const { progress, ready } = session.camera;
  return (
    <div class={ready.value ? "handover due" : "handover"}>
      <Icon name="camera" />
      <p role="status">
        {ready.value
          ? "Ready! Let go, and step back."
          : "Your body takes over when the tracker has loaded."}
      </p>
      {!ready.value && <progress aria-label="Download" value={progress.value} />}
    </div>
  );
}
