import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { hasRounds } from "../../../shared/games/modes.ts";
import { ActionPhoto } from "../../session/action_photo.ts";
import { touched } from "../../session/page/device.ts";
import { enterFullScreen } from "../../session/page/full_screen.ts";
import { stayAwake } from "../../session/page/wake_lock.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../components/icon.tsx";
import { PlayerChip } from "../components/player_chip.tsx";
import { QrCode } from "../components/qr_code.tsx";
import { HostControls } from "../lobby/host_controls.tsx";
import { Panel } from "../lobby/panel.tsx";
import { isBetweenRounds } from "../lobby/phases.ts";
import { Roster } from "../lobby/roster.tsx";
import { CameraTrouble } from "./camera_trouble.tsx";
import { useContainerUnits } from "./container_units.ts";
import { Field } from "./field.tsx";
import { Guide } from "./guide.tsx";
import { LeaveQuestion } from "./leave_question.tsx";
import { Notices } from "./notices.tsx";
import { Options } from "./options.tsx";
import { announcement, Prompt } from "./prompt.tsx";
import { Toolbar } from "./toolbar.tsx";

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
  const classes = [
    "arena",
    withPanel && "with-panel",
    session.isTv.value && "tv",
    cameraOnly && "camera-only",
  ];
  const dialog = session.dialog.value;
  return (
    <main class={classes.filter(Boolean).join(" ")} data-phase={room.phase}>
      <h1 ref={heading} class="for-screen-readers" tabindex={-1}>In the room</h1>
      <p class="for-screen-readers" role="status">{announcement(room)}</p>
      <div ref={play} class="play">
        {betweenRounds && <Prompt session={session} />}
        <Field session={session} photo={photo}>
          {cameraOnly && <LookAtTheTv session={session} />}
          {session.cameraSeats.value.length > 0 && <Guide session={session} />}
          {session.isTv.value && !touched.value && (
            <button type="button" class="nudge" onClick={enterFullScreen}>
              <Icon name="sound" />Turn on sound and full screen
            </button>
          )}
          <Notices session={session} />
        </Field>
        {session.isTv.value &&
          (withPanel && !room.result
            ? <Roster session={session} />
            : <CornerCode session={session} />)}
        {!cameraOnly && !session.handsSeat.value && (
          <p class="turn-tip soft small centred">Turn sideways for a larger arena</p>
        )}
      </div>
      <Panel session={session} photo={photo} />
      <Toolbar session={session} inviting={betweenRounds ? undefined : inviting} />
      {dialog === "host" && session.isHost.value && <HostControls session={session} />}
      {dialog === "options" && <Options session={session} />}
      {dialog === "leave" && <LeaveQuestion session={session} />}
      <CameraTrouble session={session} />
    </main>
  );
}

function wantsGuests({ isHost, isTv }: Session): boolean {
  return isHost.value || isTv.value;
}

/** In place of the arena, on a phone that is only a camera: who to look for on the big screen. */
function LookAtTheTv({ session }: { session: Session }): JSX.Element {
  return (
    <div class="look-up">
      {session.seats.value.map((seat) => <PlayerChip key={seat.id} player={seat} />)}
      <p>Look at the TV</p>
    </div>
  );
}

/** The way in for a latecomer, while the TV's panel is closed or holds the results. */
function CornerCode({ session }: { session: Session }): JSX.Element | null {
  const { code, settings } = session.room.value!;
  if (settings.codeHidden) return null;
  return (
    <div class="corner-code">
      <span class="code">{code}</span>
      <QrCode link={session.scanLink()} />
    </div>
  );
}
