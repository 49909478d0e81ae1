import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../../language/messages.ts";
import { pageClock } from "../../../net/frame_clock.ts";
import { SEAT_HOLD_MS } from "../../../../shared/protocol/control/wire.ts";
import { LinkWatch, LOOK_MS } from "../../../session/link_watch.ts";
import { touched } from "../../../session/page/device.ts";
import { isWakeLockRefused } from "../../../session/page/wake_lock.ts";
import type { Session } from "../../../session/session.ts";

import type { IconName } from "../../components/icon.tsx";
import { useFramingHint } from "./framing_hint.ts";

export interface Trouble {
  readonly icon: IconName;
  readonly text: string;
  /** An `urgent` one is short, and is set large enough to read from across a room. */
  readonly tone: "urgent" | "notice" | "mild";
}

/** The worst of what is wrong just now. */
export function useTrouble(session: Session): Trouble | undefined {
  const framing = useFramingHint(session);
  const isSeatHeld = useSeatHold(session);
  const problem = session.camera.problem.value;
  const poor = useSignal(false);
  useEffect(() => {
    const watch = new LinkWatch();
    const timer = setInterval(() => {
      const now = pageClock.now();
      poor.value = watch.look(session.client.predictor.stats(now).quality, now);
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, []);

  if (session.status.value !== "connected") {
    const text = t(isSeatHeld ? "trouble.seatKept" : "trouble.reconnecting");
    return { icon: "wifi", text, tone: "notice" };
  }
  if (session.notice.value && !session.dialog.value) {
    return { icon: "alert", text: session.notice.value, tone: "notice" };
  }
  if (problem && !session.dialog.value) {
    return {
      icon: "camera",
      text: t("trouble.camera", { problem: t(`problem.${problem.kind}`) }),
      tone: "notice",
    };
  }
  if (framing.text && framing.aside && !session.route.demo) {
    return { icon: "camera", text: framing.text, tone: "urgent" };
  }
  // Safari wants a tap first, and a camera player whose page has reloaded would give none.
  if (isWakeLockRefused.value && !touched.value && session.cameraSeats.value.length > 0) {
    return { icon: "pointer", text: t("trouble.wakeLock"), tone: "notice" };
  }
  return poor.value ? { icon: "wifi", text: t("trouble.poor"), tone: "mild" } : undefined;
}

/** Whether the page has a seat, and has not been cut off for longer than the room holds one. */
function useSeatHold({ status, seats }: Session): boolean {
  const isLost = status.value !== "connected";
  const hasLapsed = useSignal(false);
  useEffect(() => {
    hasLapsed.value = false;
    if (!isLost) return;
    const timer = setTimeout(() => hasLapsed.value = true, SEAT_HOLD_MS);
    return () => clearTimeout(timer);
  }, [isLost]);
  return seats.value.length > 0 && !hasLapsed.value;
}
