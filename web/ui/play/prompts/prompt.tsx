import type { JSX } from "preact";
import type { RoomView } from "../../../../shared/protocol/control/room_view.ts";
import { formatList, t } from "../../../language/messages.ts";
import { defeatText } from "../../../language/phrases.ts";
import type { Session } from "../../../session/session.ts";
import { Icon } from "../../components/icon.tsx";
import { rich } from "../../components/rich.tsx";
import { describeMode } from "../../lobby/modes.ts";
import { isOver } from "../../lobby/results.tsx";

/** One large line over the arena between rounds: what to do next. */
export function Prompt({ session }: { session: Session }): JSX.Element {
  const room = session.room.value!;
  const byHands = !session.handsSeat.value && room.players.some(({ input }) => input === "camera");
  const people = room.players.filter(({ isVoter }) => isVoter);
  if (room.pause) {
    return (
      <p class="prompt">
        <PausedBy name={room.pause.by} />
      </p>
    );
  }
  const ready = people.filter((player) => player.ready).length;
  return (
    <p class="prompt">
      {byHands && <Icon name="hands" />}
      <span>{nextStep(room, byHands)}</span>
      {ready > 0 && <span class="tally">{t("prompt.tally", { ready, count: people.length })}</span>}
    </p>
  );
}

function nextStep({ phase, party, players, startsIn }: RoomView, byHands: boolean): string {
  if (players.length === 0) return t("prompt.nobody");
  if (startsIn !== null) {
    if (!party || party.finale) return t("prompt.nextIn", { seconds: startsIn });
    const name = isOver(party)
      ? t("prompt.finale")
      : describeMode(party.games[party.scores.length]).name;
    return t("prompt.gameIn", { name, seconds: startsIn });
  }
  const isNobodyThere = players.every(({ isVoter }) => !isVoter) &&
    players.some(({ input, connected }) => input === "camera" && connected);
  if (byHands && isNobodyThere) return t("prompt.stepIn");
  return t(`prompt.${byHands ? "hand" : "button"}.${phase === "lobby" ? "ready" : "again"}`);
}

export function PausedBy({ name }: { name: string }): JSX.Element {
  return (
    <span>
      {name ? rich("pause.byName", { name }) : t("pause.paused")}
    </span>
  );
}

/** What a screen reader says as the room moves on. Everyone else sees it in the arena. */
export function announcement(
  { phase, game, result, party, players, pause, practice }: RoomView,
): JSX.Element | string {
  const { name, goal } = describeMode(game);
  if (pause) return <PausedBy name={pause.by} />;
  if (practice && phase === "countdown") return t("announce.practice", { name, goal });
  if (party?.finale) return t("announce.partyOver", { score: party.total });
  if (result) {
    const { lost, score } = result;
    return lost
      ? t("announce.lost", { defeat: defeatText(game), score })
      : t("announce.over", { name, score });
  }
  if (phase === "lobby") {
    const names = formatList(players.map((player) => player.name));
    return names ? <>{rich("announce.lobby", { names })}</> : t("announce.emptyLobby");
  }
  if (phase === "countdown") return t("announce.countdown", { name, goal });
  return phase === "paused" ? t("announce.waiting") : t("announce.playing", { name, goal });
}
