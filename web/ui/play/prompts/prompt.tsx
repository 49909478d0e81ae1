import type { JSX } from "preact";
import type { RoomView } from "../../../../shared/protocol/control/room_view.ts";
import type { Session } from "../../../session/session.ts";
import { Icon } from "../../components/icon.tsx";
import { describeDefeat, describeMode } from "../../lobby/modes.ts";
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
      {ready > 0 && <span class="tally">{ready} of {people.length} ready</span>}
    </p>
  );
}

function nextStep({ phase, party, players, startsIn }: RoomView, byHands: boolean): string {
  if (players.length === 0) return "Join with a phone to play";
  if (startsIn !== null) {
    if (!party || party.finale) return `Next in ${startsIn}`;
    return `${
      isOver(party) ? "Finale" : describeMode(party.games[party.scores.length]).name
    } in ${startsIn}`;
  }
  const isNobodyThere = players.every(({ isVoter }) => !isVoter) &&
    players.some(({ input, connected }) => input === "camera" && connected);
  if (byHands && isNobodyThere) return "Step in front of the camera";
  const action = byHands ? "Raise a hand" : "Press Start";
  return phase === "lobby" ? `${action} when you’re ready` : `${action} to play again`;
}

export function PausedBy({ name }: { name: string }): JSX.Element {
  return (
    <span>
      {name
        ? (
          <>
            Paused by <bdi translate={false}>{name}</bdi>
          </>
        )
        : "Paused"}
    </span>
  );
}

/** What a screen reader says as the room moves on. Everyone else sees it in the arena. */
export function announcement(
  { phase, game, result, party, players, pause, practice }: RoomView,
): JSX.Element | string {
  const { name, goal } = describeMode(game);
  if (pause) return <PausedBy name={pause.by} />;
  if (practice && phase === "countdown") return `${name}. Try it once. ${goal}`;
  if (party?.finale) return `The party is over. The team scored ${party.total} in all.`;
  if (result) {
    return `${
      result.lost ? describeDefeat(game) : `${name} is over`
    }. The team scored ${result.score}.`;
  }
  if (phase === "lobby") {
    const names = players.map((player) => player.name).join(", ");
    return <>Lobby. Players: {names ? <bdi translate={false}>{names}</bdi> : "none"}.</>;
  }
  if (phase === "countdown") return `${name}. ${goal}`;
  return phase === "paused" ? "Paused until someone is back." : `Playing ${name}. ${goal}`;
}
