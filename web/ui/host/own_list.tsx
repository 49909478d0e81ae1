import type { JSX } from "preact";
import { MAX_PLAYLIST_LENGTH, SCORED_GAMES } from "../../../shared/games/playlists.ts";
import type { GameId } from "../../../shared/games/registry.ts";
import { t } from "../../language/messages.ts";
import { describeMode } from "../lobby/modes.ts";
import { Action } from "./guest_row.tsx";

interface Props {
  readonly games: readonly GameId[];
  readonly onChange: (games: GameId[]) => void;
}

/** The host's own games, in the order in which they are played. */
export function OwnList({ games, onChange }: Props): JSX.Element {
  function moveUp(index: number): void {
    const moved = [...games];
    moved.splice(index - 1, 2, games[index], games[index - 1]);
    onChange(moved);
  }

  return (
    <div class="own-list stack">
      {games.length === 0 && <p>{t("list.empty")}</p>}
      <ol class="people" aria-label={t("list.label")}>
        {games.map((game, index) => {
          const { name } = describeMode(game);
          return (
            <li key={index} class="row">
              <b>{index + 1}. {name}</b>
              <Action
                icon="up"
                label={t("list.sooner", { name })}
                run={index > 0 && (() => moveUp(index))}
              />
              <Action
                icon="close"
                label={t("list.remove", { name })}
                run={() => onChange(games.filter((_, other) => other !== index))}
              />
            </li>
          );
        })}
      </ol>
      <div class="row wrap">
        {SCORED_GAMES.map(({ id }) => (
          <button
            key={id}
            type="button"
            aria-label={t("list.add", { name: describeMode(id).name })}
            disabled={games.length >= MAX_PLAYLIST_LENGTH}
            onClick={() => onChange([...games, id])}
          >
            + {describeMode(id).name}
          </button>
        ))}
      </div>
    </div>
  );
}
