import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CHEER_GAP_MS } from "../../../../shared/protocol/control/wire.ts";
import { t } from "../../../language/messages.ts";
import type { Session } from "../../../session/session.ts";
import { Icon } from "../../components/icon.tsx";

/** A watcher's. After each cheer it rests for as long as the room would refuse another. */
export function CheerButton({ session }: { session: Session }): JSX.Element {
  const isResting = useSignal(false);
  useEffect(() => {
    if (!isResting.value) return;
    const timer = setTimeout(() => isResting.value = false, CHEER_GAP_MS);
    return () => clearTimeout(timer);
  }, [isResting.value]);

  function cheer(): void {
    if (!isResting.value) session.client.command({ type: "cheer" });
    isResting.value = true;
  }

  return (
    <button
      type="button"
      class="round cheer"
      aria-label={t("tool.cheer")}
      aria-disabled={isResting.value}
      title={t("tool.cheer")}
      onClick={cheer}
    >
      <Icon name="heart" />
    </button>
  );
}
