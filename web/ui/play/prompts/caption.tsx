import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hasRounds } from "../../../../shared/games/modes.ts";
import { t } from "../../../language/messages.ts";
import type { Session } from "../../../session/session.ts";
import { Icon } from "../../components/icon.tsx";
import { describeMode } from "../../lobby/modes.ts";
import { isBetweenRounds } from "../../lobby/phases.ts";
import { Handover } from "../camera/handover.tsx";
import { HelpingHandOffer } from "../options/helping_hand.tsx";
import { BodyTip } from "./body_tip.tsx";
import { howToMove } from "./how_to_move.ts";
import { isTakingPart } from "../pausing.ts";
import { PausedBy } from "./prompt.tsx";
import { useTrouble } from "../camera/trouble.ts";

/** Milliseconds for which a latecomer is shown the goal, and then how to move. */
const LESSON_MS = 7000;

interface Props {
  readonly session: Session;
  /** What shares the caption's space. */
  readonly children: ComponentChildren;
}

/** All that the page says during play. It has its own space beside the arena, and covers nothing. */
export function Caption({ session, children }: Props): JSX.Element {
  const { phase, game, pause, practice, players, settings } = session.room.value!;
  const trouble = useTrouble(session);
  const lesson = useLesson(session);
  const { name, goal } = describeMode(game);
  const isWaiting = phase === "lobby" || phase === "countdown";
  const isLearning = phase !== "results" &&
    (lesson ? lesson === "moving" : isWaiting || !hasRounds(game));
  const isByCamera = !session.handsSeat.value && players.some(({ input }) => input === "camera");
  // The countdown's own card gives the goal.
  const showsGesture = phase === "countdown" && !practice && !lesson && isByCamera &&
    !settings.hostPauses;
  const showsTips = phase === "lobby" && isByCamera && !pause && !session.cameraOnly.value &&
    (session.isTv.value || session.camera.seesSomeone.value && !session.camera.isLedByHand.value);
  const line = pause ? <PausedBy name={pause.by} /> : showsGesture ? t("play.howToPause") : goal;
  return (
    <div class="caption">
      <div class="trouble" role="status">
        {trouble && (
          <p key={trouble.tone} class={trouble.tone}>
            <Icon name={trouble.icon} />
            {trouble.text}
          </p>
        )}
      </div>
      {!trouble && session.camera.isLedByHand.value && <Handover session={session} />}
      {!trouble && isLearning && session.handsSeat.value && <p class="how-to-move">{howToMove()}
      </p>}
      {!trouble && !isBetweenRounds(phase) && (
        <p class={lesson === "goal" ? "goal new" : "goal"}>
          <b>{name}</b> {line}
        </p>
      )}
      {!trouble && showsTips && <BodyTip settings={settings} />}
      {practice && isTakingPart(session) && (
        <button
          type="button"
          onClick={() => session.client.command({ type: "skip-practice" })}
        >
          {t("play.skip")}
        </button>
      )}
      {!trouble && <HelpingHandOffer session={session} />}
      {children}
    </div>
  );
}

/** What to point out to someone who took a seat after the round had begun. */
function useLesson({ room, seats }: Session): "goal" | "moving" | undefined {
  const lesson = useSignal<"goal" | "moving" | undefined>(undefined);
  const isSeated = seats.value.length > 0;
  useEffect(() => {
    const { phase, game } = room.value!;
    if (!isSeated || !hasRounds(game) || isBetweenRounds(phase)) return;
    lesson.value = "goal";
    const timers = [
      setTimeout(() => lesson.value = "moving", LESSON_MS),
      setTimeout(() => lesson.value = undefined, 2 * LESSON_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      lesson.value = undefined;
    };
  }, [isSeated]);
  return lesson.value;
}
