import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LinkWatch, LOOK_MS } from "../../session/link_watch.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../components/icon.tsx";

/** One line at a time about what is wrong, the worst first. */
export function Notices({ session }: { session: Session }): JSX.Element {
  const poor = useSignal(false);
  useEffect(() => {
    const watch = new LinkWatch();
    const timer = setInterval(() => {
      const now = performance.now();
      poor.value = watch.look(session.client.predictor.stats(now).quality, now);
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, []);

  const lost = session.status.value !== "connected";
  const kept = session.seats.value.length > 0 ? " Your seat is kept." : "";
  const notice = session.dialog.value ? "" : session.notice.value;
  const text = lost ? `Reconnecting…${kept}` : notice || (poor.value && "Poor connection");
  return (
    <div class={lost || notice ? "notices" : "notices in-corner"} role="status">
      {text && (
        <p class={lost || notice ? "notice" : "notice mild"}>
          <Icon name={!lost && notice ? "alert" : "wifi"} />
          {text}
        </p>
      )}
    </div>
  );
}
