import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { hasRounds } from "../../../shared/games/modes.ts";
import type { RoomView } from "../../../shared/protocol/control/room_view.ts";
import { t } from "../../language/messages.ts";
import { ActionPhoto } from "../../session/action_photo.ts";
import { stayAwake } from "../../session/page/wake_lock.ts";
import type { Session } from "../../session/session.ts";
import { Cards } from "../cards/cards.tsx";
import { PlayerChip } from "../components/player_chip.tsx";
import { HostControls } from "../lobby/host_controls.tsx";
import { Panel } from "../lobby/panel.tsx";
import { isBetweenRounds } from "../lobby/phases.ts";
import { Roster } from "../lobby/roster.tsx";
import { CameraTrouble } from "./camera/camera_trouble.tsx";
import { Caption } from "./prompts/caption.tsx";
import { useContainerUnits } from "./container_units.ts";
import { Field } from "./field.tsx";
import { Guide } from "./camera/guide.tsx";
import { LeaveQuestion } from "./toolbar/leave_question.tsx";
import { Options } from "./options/options.tsx";
import { announcement, Prompt } from "./prompts/prompt.tsx";
import { Toolbar } from "./toolbar/toolbar.tsx";
import { TvCorner } from "./toolbar/tv_corner.tsx";

/** The screen of someone who is in the room, whether they play, watch or are the TV. */
export function Arena({ session }: { session: Session }): JSX.Element {
  const room = session.room.value!;
  const betweenRounds = isBetweenRounds(room.phase);
  const cameraOnly = session.cameraOnly.value;
  // With no lobby, whoever is to invite the others starts with the invitation open.
  const inviting = useSignal(!betweenRounds && !hasRounds(room.game) && wantsGuests(session));
  const photo = useMemo(() => new ActionPhoto(), []);
  const heading = useRef<HTMLHeadingElement>(null);
  const play = useContainerUnits<HTMLDivElement>();

  useEffect(() => {
    const lifetime = new AbortController();
    stayAwake(lifetime.signal);
    heading.current?.focus();
    return () => {
      lifetime.abort();
      photo.discard();
    };
  }, []);
  useEffect(() => {
    if (room.phase === "countdown") inviting.value = false;
    if (betweenRounds) photo.develop();
  }, [room.phase]);

  const withPanel = betweenRounds || inviting.value;
  const isTv = session.isTv.value;
  const { demo } = session.route;
  const guide = session.cameraSeats.value.length > 0 && <Guide session={session} />;
  // The guide is then where the cards would be.
  const isGuiding = !demo && session.camera.isEmpty.value;
  const classes = [
    "arena",
    withPanel && "with-panel",
    !withPanel && !cameraOnly && "in-full",
    isTv && "tv",
    hasFewAtCameras(room) && "few-at-cameras",
    cameraOnly && "camera-only",
  ];
  const dialog = session.dialog.value;
  return (
    <main
      class={classes.filter(Boolean).join(" ")}
      data-phase={room.phase}
      style={{ "--award-lines": awardLines(room) }}
    >
      <h1 ref={heading} class="for-screen-readers" tabindex={-1}>{t("play.heading")}</h1>
      <p class="for-screen-readers" role="status">{announcement(room)}</p>
      <div ref={play} class="play">
        {betweenRounds && <Prompt session={session} />}
        <Field session={session} photo={photo}>
          {!cameraOnly && !isGuiding && <Cards session={session} />}
          {!demo && guide}
          {cameraOnly && <LookAtTheTv session={session} />}
        </Field>
        <Caption session={session}>{demo && guide}</Caption>
        {isTv && withPanel && !room.result && <Roster session={session} />}
        {isTv && withPanel && <TvCorner session={session} withCode={room.result !== null} />}
        {!cameraOnly && !session.handsSeat.value && (
          <p class="turn-tip soft small centred">{t("play.turnSideways")}</p>
        )}
      </div>
      <Panel session={session} photo={photo} />
      <div class="rail">
        {isTv && !withPanel && <TvCorner session={session} withCode />}
        <Toolbar session={session} inviting={betweenRounds ? undefined : inviting} />
      </div>
      {dialog === "host" && session.isHost.value && <HostControls session={session} />}
      {dialog === "options" && <Options session={session} />}
      {dialog === "leave" && <LeaveQuestion session={session} />}
      <CameraTrouble session={session} />
    </main>
  );
}

/** Lines that the awards take in the panel: one each for a crowd, and else two. */
function awardLines({ result, party }: RoomView): number {
  const count = (party?.finale ?? result?.players ?? []).length;
  return count > 4 ? count : 2 * count;
}

/** Whether there will be cards about the players, and few enough awards for a narrow panel. */
function hasFewAtCameras({ players }: RoomView): boolean {
  return players.length <= 4 && players.some(({ input }) => input === "camera");
}

function wantsGuests({ isHost, isTv }: Session): boolean {
  return isHost.value || isTv.value;
}

/** In place of the arena, on a phone that is only a camera: who to look for on the big screen. */
function LookAtTheTv({ session }: { session: Session }): JSX.Element {
  return (
    <div class="look-up">
      {session.seats.value.map((seat) => <PlayerChip key={seat.id} player={seat} />)}
      <p>{t("play.lookAtTv")}</p>
    </div>
  );
}
