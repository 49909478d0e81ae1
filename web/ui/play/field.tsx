import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../language/messages.ts";
import type { ActionPhoto } from "../../session/action_photo.ts";
import { runFrames } from "../../session/frames.ts";
import type { Session } from "../../session/session.ts";
import { useContainerUnits } from "./container_units.ts";
import { howToMove, isByTouch } from "./prompts/how_to_move.ts";

interface Props {
  readonly session: Session;
  readonly photo: ActionPhoto;
  /** What lies over the canvas. */
  readonly children: ComponentChildren;
}

/** The canvas. It is drawn by a loop of its own, which renders no component. */
export function Field({ session, photo, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const field = useContainerUnits<HTMLDivElement>();
  const cameraOnly = session.cameraOnly.value;
  useEffect(() => {
    const lifetime = new AbortController();
    runFrames(session, canvas.current, photo, lifetime.signal);
    return () => lifetime.abort();
  }, [cameraOnly]);

  const hasHands = session.handLedSeat.value !== undefined;
  return (
    <>
      <div ref={field} class="field" data-surface={hasHands && cameraOnly || undefined}>
        {!cameraOnly && (
          <canvas
            ref={canvas}
            role="img"
            aria-label={t("play.arena")}
            data-surface={hasHands || undefined}
          />
        )}
        {children}
      </div>
      {hasHands && !cameraOnly && (
        <p class="pad" data-surface>
          {isByTouch() ? t("play.dragHere") : howToMove()}
        </p>
      )}
    </>
  );
}
