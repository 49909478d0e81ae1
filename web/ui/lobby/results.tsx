import type { ComponentChildren, JSX } from "preact";
import type {
  PartyView,
  PlayerResult,
  RoomView,
  RoundResult,
} from "../../../shared/protocol/control/room_view.ts";
import type { BadgeId } from "../../../shared/protocol/control/scrapbook.ts";
import { formatNumber, t } from "../../language/messages.ts";
import { awardDetail, awardTitle, defeatText } from "../../language/phrases.ts";
import { Fitted } from "../components/fitted.tsx";
import { PlayerChip } from "../components/player_chip.tsx";
import { describeMode, describeSetting } from "./modes.ts";

interface Props {
  readonly result: RoundResult;
  readonly party: PartyView | null;
  readonly best: RoomView["best"];
  /** One that the round has earned. */
  readonly badge?: BadgeId;
  /** This page's own, whose awards come first: a phone shows only a few. */
  readonly slots: readonly number[];
  /** What comes before the awards. */
  readonly children: ComponentChildren;
}

/** The team's score against the room's best, and the awards: of a round, or of a whole party. */
export function Results({ result, party, best, badge, slots, children }: Props): JSX.Element {
  const { mode, score, setting, previousBest, players } = party?.finale
    ? { ...party, mode: "party" as const, score: party.total, players: party.finale }
    : { ...result, mode: result.game };
  const moved = party?.finale ? party.movedSeconds : null;
  const rank = ({ slot }: PlayerResult): number => slots.includes(slot) ? 0 : 1;
  return (
    <section class="results stack" aria-label={t("results.label")}>
      <div class="total">
        <h2>{mode === "party" ? t("results.partyTotal") : describeMode(mode).name}</h2>
        {mode !== "party" && result.lost && <p class="ending">{defeatText(mode)}</p>}
        <p class="score">{formatNumber(score)}</p>
        {moved ? <p class="record">{describeMovement(moved)}</p> : setting && (
          <Comparison
            score={score}
            previousBest={previousBest}
            earlier={best[mode]}
          />
        )}
        {badge
          ? <p class="setting new-badge">{t("results.newBadge", { name: t(`badge.${badge}`) })}</p>
          : <p class="setting">{setting ? describeSetting(setting) : t("results.mixed")}</p>}
      </div>
      {party && <PartyProgress party={party} />}
      {children}
      <ul class={players.length > 4 ? "awards many" : "awards"} aria-label={t("results.awards")}>
        {[...players].sort((a, b) => rank(a) - rank(b)).map((player) => (
          <li key={player.slot}>
            <PlayerChip player={player} />
            <Fitted class="award-title">{awardTitle(player)}</Fitted>
            <Fitted class="soft">{awardDetail(player)}</Fitted>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface ComparisonProps {
  readonly score: number;
  readonly previousBest: number | null;
  /** A best that was stored with no setting. It is shown, but never beaten. */
  readonly earlier: number | undefined;
}

function Comparison({ score, previousBest, earlier }: ComparisonProps): JSX.Element {
  if (previousBest === null) {
    const text = earlier === undefined
      ? t("results.toBeat")
      : t("results.toBeatEarlier", { score: earlier });
    return <p class="soft">{text}</p>;
  }
  return score > previousBest
    ? <p class="record">{t("results.newBest", { score: previousBest })}</p>
    : <p class="soft">{t("results.best", { score: previousBest })}</p>;
}

export function isOver({ games, scores }: PartyView): boolean {
  return scores.length >= games.length;
}

function describeMovement(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  return minutes < 2
    ? t("results.movedSeconds", { count: seconds })
    : t("results.movedMinutes", { count: minutes });
}

/** Games that fit in a row. Of a longer party, those around the one being played are shown. */
const SHOWN_GAMES = 5;

export function PartyProgress({ party }: { party: PartyView }): JSX.Element {
  const { games, scores, movedSeconds } = party;
  const first = Math.max(0, Math.min(scores.length - 2, games.length - SHOWN_GAMES));
  const steps = games.map((game, index) => (
    <li
      key={index}
      class={index < scores.length ? "played" : ""}
      aria-current={index === scores.length && "step"}
    >
      {index === 0 && movedSeconds !== null ? t("results.warmUp") : describeMode(game).name}
      <b>
        {index < scores.length
          ? formatNumber(scores[index])
          : (games.length > SHOWN_GAMES ? `${index + 1}/${games.length}` : "–")}
      </b>
    </li>
  ));
  return (
    <ol class="party" aria-label={t("results.games")}>{steps.slice(first, first + SHOWN_GAMES)}</ol>
  );
}
