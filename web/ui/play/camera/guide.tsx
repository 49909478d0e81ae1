import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../language/messages.ts";
import type { Session } from "../../../session/session.ts";
import { PlayerChip } from "../../components/player_chip.tsx";
import { isByTouch } from "../prompts/how_to_move.ts";
import { useFramingHint } from "./framing_hint.ts";

/** The camera's picture and one large hint. It gets out of the way once the player is seen well. */
export function Guide({ session }: { session: Session }): JSX.Element {
  const { tracker, progress, ready, problem, hinted, seesSomeone, isLedByHand } = session.camera;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const picture = tracker.value?.picture;
    if (picture) frame.current!.append(picture);
    return () => picture?.remove();
  }, [tracker.value]);

  const hint = useFramingHint(session);
  const { demo } = session.route;
  const downloading = !ready.value && progress.value < 1;
  const settled = ready.value && !hint.text && !isLedByHand.value;
  const isForOne = !demo && session.cameraSeats.value.length > 1 && seesSomeone.value;
  const isAside = hint.aside || isLedByHand.value && !session.cameraOnly.value;
  const classes = demo ? ["stand-in"] : ["guide", settled && "settled", isAside && "aside"];

  function caption(): string {
    if (downloading && demo) return t("camera.downloading");
    if (downloading) return isByTouch() ? t("camera.dragNow") : t("camera.mouseNow");
    if (!ready.value) return demo ? t("camera.wakingDemo") : t("camera.waking");
    return demo ? t("camera.demo") : hint.text ?? t("camera.seen");
  }

  return (
    <div class={classes.filter(Boolean).join(" ")} hidden={problem.value !== null}>
      <div ref={frame} class="guide-picture" aria-hidden="true" />
      <div class="stack">
        {isForOne && hinted.value && <PlayerChip player={hinted.value} />}
        <p class="guide-hint" role="status">{caption()}</p>
        {downloading && !demo && <p class="soft">{t("camera.downloading")}</p>}
        {downloading && !isLedByHand.value && (
          <progress aria-label={t("camera.download")} value={progress.value} />
        )}
        {!ready.value && !demo && (
          <p class="soft">
            {t("camera.setUp")}
          </p>
        )}
      </div>
    </div>
  );
}
