import type { ComponentChildren, JSX } from "preact";
import type {
  PartyView,
  PlayerResult,
  RoundResult,
} from "../../../shared/protocol/control/room_view.ts";
import { PlayerChip } from "../components/player_chip.tsx";
import { describeMode } from "./modes.ts";

interface Props {
  readonly result: RoundResult;
  readonly party: PartyView | null;
  /** This page's own, whose awards come first: a phone shows only a few. */
  readonly slots: readonly number[];
  /** What comes before the awards. */
  readonly children: ComponentChildren;
}

/** The team's score against the room's best, and everyone's award. */
export function Results({ result, party, slots, children }: Props): JSX.Element {
  const finale = party !== null && isOver(party);
  const { score, previousBest } = finale ? { ...party, score: party.total } : result;
  const rank = ({ slot }: PlayerResult): number => slots.includes(slot) ? 0 : 1;
  return (
    <section class="results stack" aria-label="Results">
      <div class="total">
        <h2>{finale ? "Party total" : describeMode(result.game).name}</h2>
        <p class="score">{score.toLocaleString()}</p>
        {previousBest === null
          ? <p class="soft">The score to beat</p>
          : score > previousBest
          ? <p class="record">New best! It was {previousBest.toLocaleString()}</p>
          : <p class="soft">Room’s best: {previousBest.toLocaleString()}</p>}
      </div>
      {party && <PartyProgress party={party} />}
      {children}
      <ul class={result.players.length > 4 ? "awards many" : "awards"} aria-label="Awards">
        {result.players.toSorted((a, b) => rank(a) - rank(b)).map((player) => (
          <li key={player.slot}>
            <PlayerChip player={player} />
            <b>{player.award}</b>
            <span class="soft">{player.detail}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function isOver({ games, scores }: PartyView): boolean {
  return scores.length >= games.length;
}

export function PartyProgress({ party }: { party: PartyView }): JSX.Element {
  return (
    <ol class="party" aria-label="Games of the party">
      {party.games.map((game, index) => (
        <li
          key={game}
          class={index < party.scores.length ? "played" : ""}
          aria-current={index === party.scores.length && "step"}
        >
          {describeMode(game).name}
          <b>{party.scores[index]?.toLocaleString() ?? "–"}</b>
        </li>
      ))}
    </ol>
  );
}
