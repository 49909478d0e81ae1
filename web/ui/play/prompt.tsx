import type { JSX } from "preact";
import type { RoomView } from "../../../shared/protocol/control/room_view.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../components/icon.tsx";
import { describeMode } from "../lobby/modes.ts";
import { isOver } from "../lobby/results.tsx";

/** One large line over the arena between rounds: what to do next. */
export function Prompt({ session }: { session: Session }): JSX.Element {
  const room = session.room.value!;
  const byHands = !session.handsSeat.value && room.players.some(({ input }) => input === "camera");
  const people = room.players.filter(({ input, connected }) => input !== "bot" && connected);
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
    const next = party && !isOver(party)
      ? describeMode(party.games[party.scores.length]).name
      : "Next";
    return `${next} in ${startsIn}`;
  }
  const action = byHands ? "Raise both hands" : "Press Start";
  return phase === "lobby" ? `${action} when you’re ready` : `${action} to play again`;
}

/** What a screen reader says as the room moves on. Everyone else sees it in the arena. */
export function announcement({ phase, game, result, players }: RoomView): string {
  const { name, goal } = describeMode(game);
  if (result) return `${name} is over. The team scored ${result.score}.`;
  if (phase === "lobby") {
    return `Lobby. Players: ${players.map((p) => p.name).join(", ") || "none"}.`;
  }
  if (phase === "countdown") return `${name}. ${goal}`;
  return phase === "paused" ? "Paused until someone is back." : `Playing ${name}.`;
}
