import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import { config } from "../../session/page/device.ts";
import { goTo } from "../../session/page/navigation.ts";
import { createRoom } from "../../session/page/room_api.ts";
import { Icon } from "../components/icon.tsx";

/** Makes a room and goes to it: an ordinary one, or a demo. */
export function HostButton({ demo }: { demo?: boolean }): JSX.Element {
  const busy = useSignal(false);
  const failure = useSignal("");

  async function host(): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    failure.value = "";
    try {
      goTo({ code: await createRoom(demo ? { mode: config.demoMode } : {}), demo });
    } catch (error) {
      failure.value = (error as Error).message;
    }
    busy.value = false;
  }

  return (
    <>
      <button
        type="button"
        class={demo ? "quiet" : "primary"}
        aria-busy={busy.value}
        onClick={host}
      >
        {demo && <Icon name="play" />}
        {demo ? t("home.demo") : t("home.host")}
      </button>
      {failure.value && <p class="error" role="alert">{failure.value}</p>}
    </>
  );
}
