import type { JSX } from "preact";
import type { Mode } from "../../../shared/games/modes.ts";
import type { GameId } from "../../../shared/games/registry.ts";
import {
  BADGE_GOALS,
  BADGE_IDS,
  type BadgeId,
} from "../../../shared/protocol/control/scrapbook.ts";
import type { Difficulty } from "../../../shared/world/world.ts";
import { formatDay, formatNumber, t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { Icon, type IconName } from "../components/icon.tsx";
import { rich } from "../components/rich.tsx";
import { describeChoice, describeMode, describeSetting } from "./modes.ts";

const ICONS: Readonly<Record<BadgeId, IconName>> = {
  "first-party": "play",
  "new-best": "up",
  "full-house": "invite",
  "on-the-move": "hands",
  "explorers": "eye",
  "regulars": "crown",
};

/** What the room remembers, for everyone in it: badges, past parties, bests and levels reached. */
export function Scrapbook({ session }: { session: Session }): JSX.Element {
  const { scrapbook: { badges, parties, progress }, best } = session.room.value!;
  const bests = Object.keys(best).filter((key) => !key.startsWith("party")).sort();
  const isOwner = session.isHost.value && session.guests.value.isOwner;
  return (
    <details class="scrapbook">
      <summary>{t("scrapbook.summary")}</summary>
      <div class="stack">
        <ul class="team-badges" aria-label={t("scrapbook.badges")}>
          {BADGE_IDS.map((id) => (
            <li key={id} class={badges.includes(id) ? "earned" : ""}>
              <Icon name={badges.includes(id) ? ICONS[id] : "lock"} />
              <b>{t(`badge.${id}`)}</b>
              <small>
                {badges.includes(id) ? t("scrapbook.earned") : t(`badge.${id}.goal`, BADGE_GOALS)}
              </small>
            </li>
          ))}
        </ul>
        {(Object.entries(progress) as [GameId, number][]).filter(([, level]) => level > 0).map((
          [game, level],
        ) => (
          <p key={game} class="row">
            <span>{t("scrapbook.level", { game: describeMode(game).name, level: level + 1 })}</span>
            {isOwner && (
              <button
                type="button"
                onClick={() => session.client.command({ type: "restart-levels", game })}
              >
                {t("scrapbook.restart")}
              </button>
            )}
          </p>
        ))}
        <Scores
          title={t("scrapbook.parties")}
          rows={parties.map(({ at, playlist, people, total }) => [
            describeChoice({ mode: "party", playlist }).name,
            t("scrapbook.party", { day: formatDay(at), count: people }),
            total,
          ])}
        />
        <Scores title={t("scrapbook.bests")} rows={bests.map((key) => bestRow(key, best[key]))} />
      </div>
    </details>
  );
}

/** For the lobby: the last party's total, and the badges that the team has and has yet to earn. */
export function LastParty({ session }: { session: Session }): JSX.Element | null {
  const { badges, parties: [last] } = session.room.value!.scrapbook;
  if (!last) return null;
  return (
    <div class="last-party">
      <p>{rich("scrapbook.last", { day: formatDay(last.at), total: last.total })}</p>
      <p role="img" aria-label={`${t("scrapbook.badges")} ${badges.length}/${BADGE_IDS.length}`}>
        {BADGE_IDS.map((id) => (
          <span key={id} class={badges.includes(id) ? "earned" : ""}>
            <Icon name={ICONS[id]} />
          </span>
        ))}
      </p>
    </div>
  );
}

type Row = readonly [name: string, detail: string, score: number];

function bestRow(key: string, score: number): Row {
  const [game, difficulty, seconds] = key.split("/") as [Mode, Difficulty?, string?];
  const setting = difficulty && describeSetting({ difficulty, roundSeconds: Number(seconds) });
  return [describeMode(game).name, setting ?? "", score];
}

function Scores({ title, rows }: { title: string; rows: readonly Row[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <table>
      <caption>{title}</caption>
      <tbody>
        {rows.map(([name, detail, score], index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td class="soft small">{detail}</td>
            <td>{formatNumber(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
