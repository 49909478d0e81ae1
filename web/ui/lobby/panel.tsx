import type { JSX } from "preact";
import { hasRounds } from "../../../shared/games/modes.ts";
import type { PartyView } from "../../../shared/protocol/control/room_view.ts";
import { settingInForce } from "../../../shared/protocol/control/setting.ts";
import { t } from "../../language/messages.ts";
import type { ActionPhoto } from "../../session/action_photo.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../components/icon.tsx";
import { rich } from "../components/rich.tsx";
import { KeepRoom } from "../host/keeping.tsx";
import { offersClip, SaveClip } from "../keepsakes/save_clip.tsx";
import { Invite } from "./invite.tsx";
import { describeChoice, describeSetting } from "./modes.ts";
import { isBetweenRounds } from "./phases.ts";
import { PhotoSwitch } from "./photo_switch.tsx";
import { isOver, PartyProgress, Results } from "./results.tsx";
import { Roster } from "./roster.tsx";
import { LastParty } from "./scrapbook.tsx";

interface Props {
  readonly session: Session;
  readonly photo: ActionPhoto;
}

/** What stands beside the arena: the invitation and who is in, or a round's results. */
export function Panel({ session, photo }: Props): JSX.Element {
  const { phase, result, party, best, scrapbook, settings } = session.room.value!;
  const betweenRounds = isBetweenRounds(phase);
  const slots = session.seats.value.map((seat) => seat.slot);
  const photos = photo.urls.value.length > 0 && (
    <div class="photos">{photo.urls.value.map((url) => <Photo key={url} url={url} />)}</div>
  );
  const hasCamera = session.cameraSeats.value.length > 0 && !session.route.demo;
  const withClip = betweenRounds && offersClip(session.keepsakes);
  return (
    <aside
      class={withClip ? "panel with-clip" : "panel"}
      aria-label={result ? t("lobby.afterRound") : t("lobby.label")}
    >
      <div key={result ? "results" : "room"} class="panel-body stack" tabindex={0}>
        {result
          ? (
            <Results
              result={result}
              party={party}
              best={best}
              badge={scrapbook.newBadges.at(-1)}
              slots={slots}
            >
              {photos}
            </Results>
          )
          : (
            <>
              {session.route.demo && <DemoNote session={session} />}
              {party && <PartyProgress party={party} />}
              {!session.isTv.value && <Roster session={session} />}
              {!session.cameraOnly.value && <Invite session={session} />}
              {(phase === "lobby" || !hasRounds(settings.mode)) && <ChosenGame session={session} />}
            </>
          )}
        {party?.finale && session.isHost.value && <KeepRoom session={session} />}
        {phase === "lobby" && <LastParty session={session} />}
        {phase === "lobby" && photos}
        {betweenRounds && hasCamera && <PhotoSwitch small />}
        {result && !session.isTv.value && !session.cameraOnly.value && <Invite session={session} />}
      </div>
      {withClip && <SaveClip keepsakes={session.keepsakes} />}
      {betweenRounds && <StartButton session={session} />}
    </aside>
  );
}

function ChosenGame({ session }: { session: Session }): JSX.Element {
  const { settings } = session.room.value!;
  const { name, goal } = describeChoice(settings);
  return (
    <div class="chosen-game row">
      <div>
        <h2>{name}</h2>
        <p class="soft small">{goal}</p>
        {hasRounds(settings.mode) && (
          <p class="setting">{describeSetting(settingInForce(settings))}</p>
        )}
      </div>
      {session.isHost.value && (
        <button
          type="button"
          aria-label={t("lobby.changeGame")}
          onClick={() => session.dialog.value = "host"}
        >
          {t("lobby.change")}
        </button>
      )}
    </div>
  );
}

/** The host's starts the round. A guest's says that they are ready, as raised hands do. */
function StartButton({ session }: { session: Session }): JSX.Element | null {
  const { phase, party, players } = session.room.value!;
  const seats = session.seats.value;
  if (!session.isHost.value) {
    if (seats.length === 0) return null;
    if (seats.every((seat) => seat.ready)) {
      return (
        <button type="button" class="ready" onClick={() => session.client.setReady(false)}>
          <Icon name="check" />
          {t("lobby.ready")}
        </button>
      );
    }
  }
  return (
    <button
      type="button"
      class="primary"
      disabled={players.length === 0}
      onClick={() => session.client.start()}
    >
      <Icon name="play" />
      {phase === "lobby" ? t("lobby.start") : nextStart(party)}
    </button>
  );
}

function nextStart(party: PartyView | null): string {
  if (!party || party.finale) return t("lobby.startAgain");
  return isOver(party) ? t("lobby.startFinale") : t("lobby.startNext");
}

function Photo({ url }: { url: string }): JSX.Element {
  return (
    <figure class="photo stack">
      <img src={url} alt={t("photo.alt")} />
      <a class="button" href={url} download="aloft.jpg">
        {t("photo.save")}
      </a>
    </figure>
  );
}

function DemoNote({ session }: { session: Session }): JSX.Element {
  return (
    <div class="demo-note stack">
      <p>
        {rich("lobby.demo")}
      </p>
      <button type="button" onClick={() => session.switchTo("camera")}>
        <Icon name="camera" />
        {t("join.camera")}
      </button>
    </div>
  );
}
