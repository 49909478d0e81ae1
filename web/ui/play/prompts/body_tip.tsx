import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RoomSettings } from "../../../../shared/protocol/control/room_view.ts";
import { t } from "../../../language/messages.ts";
import { Icon } from "../../components/icon.tsx";

/** Milliseconds for which each tip is shown. */
const TIP_MS = 7000;

/** `keptBy` is the setting with which the host takes that gesture away. */
const TIPS = [
  { icon: "hand", text: "play.howToChoose", keptBy: "hostChooses" },
  { icon: "invite", text: "join.walkIn", keptBy: null },
  { icon: "armsCrossed", text: "play.howToPause", keptBy: "hostPauses" },
] as const;

/** What can be done from where one stands, a line at a time. */
export function BodyTip({ settings }: { settings: RoomSettings }): JSX.Element {
  const turn = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => turn.value++, TIP_MS);
    return () => clearInterval(timer);
  }, []);
  const tips = TIPS.filter(({ keptBy }) => !keptBy || !settings[keptBy]);
  const { icon, text } = tips[turn.value % tips.length];
  return (
    <p class="body-tip">
      <Icon name={icon} />
      {t(text)}
    </p>
  );
}
