import type { JSX } from "preact";
import type { Mode } from "../../../shared/games/modes.ts";
import type { GameId } from "../../../shared/games/registry.ts";
import {
  BADGE_GOALS,
  BADGE_IDS,
  type BadgeId,
} from "../../../shared/protocol/control/scrapbook.ts";
import type { Difficulty } from "../../../shared/world/world.ts";
import type { Session } from "../../session/session.ts";
import { Icon, type IconName } from "../components/icon.tsx";
import { describeChoice, describeMode, describeSetting } from "./modes.ts";

export const BADGES: Readonly<Record<BadgeId, { icon: IconName; name: string; goal: string }>> = {
  "first-party": { icon: "play", name: "Party starters", goal: "Play a party to its end" },
  "new-best": { icon: "up", name: "Record breakers", goal: "Beat one of the room’s bests" },
  "full-house": {
    icon: "invite",
    name: "Full house",
    goal: `Play with ${BADGE_GOALS.people} people or more`,
  },
  "on-the-move": { icon: "hands", name: "On the move", goal: "Finish a movement break" },
  "explorers": { icon: "eye", name: "Explorers", goal: "Play every game" },
  "regulars": {
    icon: "crown",
    name: "Regulars",
    goal: `Finish a party on ${BADGE_GOALS.days} different days`,
  },
};

/** What the room remembers, for everyone in it: badges, past parties, bests and levels reached. */
export function Scrapbook({ session }: { session: Session }): JSX.Element {
  const { scrapbook: { badges, parties, progress }, best } = session.room.value!;
  const bests = Object.keys(best).filter((key) => !key.startsWith("party")).sort();
  const isOwner = session.isHost.value && session.guests.value.isOwner;
  return (
    <details class="scrapbook">
      <summary>Badges, bests and past parties</summary>
      <div class="stack">
        <ul class="team-badges" aria-label="Team badges">
          {BADGE_IDS.map((id) => (
            <li key={id} class={badges.includes(id) ? "earned" : ""}>
              <Icon name={badges.includes(id) ? BADGES[id].icon : "lock"} />
              <b>{BADGES[id].name}</b>
              <small>{badges.includes(id) ? "Earned" : BADGES[id].goal}</small>
            </li>
          ))}
        </ul>
        {(Object.entries(progress) as [GameId, number][]).filter(([, level]) => level > 0).map((
          [game, level],
        ) => (
          <p key={game} class="row">
            <span>{describeMode(game).name} goes on at level {level + 1}.</span>
            {isOwner && (
              <button
                type="button"
                onClick={() => session.client.command({ type: "restart-levels", game })}
              >
                Back to level 1
              </button>
            )}
          </p>
        ))}
        <Scores
          title="Past parties"
          rows={parties.map(({ at, playlist, people, total }) => [
            describeChoice({ mode: "party", playlist }).name,
            `${
              new Date(at).toLocaleDateString([], { day: "numeric", month: "short" })
            } · ${people} playing`,
            total,
          ])}
        />
        <Scores title="Bests" rows={bests.map((key) => bestRow(key, best[key]))} />
      </div>
    </details>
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
            <td>{score.toLocaleString()}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
