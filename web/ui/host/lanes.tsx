import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { PlayerChip } from "../components/player_chip.tsx";
import { Action, GuestRow } from "./guest_row.tsx";

/** The players, in the order of their lanes. */
export function Lanes({ session }: { session: Session }): JSX.Element {
  const { client } = session;
  const { players } = session.room.value!;

  function swapWithNext(index: number): void {
    const ids = players.map((player) => player.id);
    ids.splice(index, 2, ids[index + 1], ids[index]);
    client.command({ type: "lanes", players: ids });
  }

  return (
    <section>
      <h3 class="label small">{t("host.lanes")}</h3>
      <ol class="people">
        {players.map((player, index) => (
          <GuestRow
            key={player.id}
            session={session}
            chip={<PlayerChip player={player} />}
            name={player.name}
            guest={player.guest}
            connected={player.connected}
            onRemove={() => client.command({ type: "remove", player: player.id })}
          >
            {player.input !== "bot" && (
              <Action
                icon="hand"
                label={t("help.for", { name: player.name })}
                pressed={player.helped}
                run={() =>
                  client.command({ type: "helping-hand", player: player.id, on: !player.helped })}
              />
            )}
            <Action
              icon="up"
              label={t("host.moveLeft", { name: player.name })}
              run={index > 0 && (() => swapWithNext(index - 1))}
            />
            <Action
              icon="down"
              label={t("host.moveRight", { name: player.name })}
              run={index < players.length - 1 && (() => swapWithNext(index))}
            />
          </GuestRow>
        ))}
      </ol>
      {players.length === 0 && <p>{t("roster.empty")}</p>}
    </section>
  );
}
