import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { hasRounds } from "../../../shared/games/modes.ts";
import { MAX_PASSWORD_LENGTH } from "../../../shared/protocol/control/wire.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../components/dialog.tsx";
import { Switch } from "../components/fields.tsx";
import { Icon, type IconName } from "../components/icon.tsx";
import { PlayerChip } from "../components/player_chip.tsx";
import { GameSettings } from "./game_settings.tsx";

export function HostControls({ session }: { session: Session }): JSX.Element {
  const { client, dialog } = session;
  const { settings, phase, players } = session.room.value!;
  function backToLobby(): void {
    client.command({ type: "lobby" });
    dialog.value = undefined;
  }
  return (
    <Dialog title="Host’s controls" wide onClose={() => dialog.value = undefined}>
      <div class="columns">
        <div class="stack">
          <GameSettings session={session} />
          {phase !== "lobby" && hasRounds(settings.mode) && (
            <button type="button" onClick={backToLobby}>Back to the lobby</button>
          )}
          <div>
            <Switch
              on={settings.locked}
              onChange={(locked) => client.command({ type: "settings", locked })}
            >
              Lock the room
            </Switch>
            <Switch
              on={settings.codeHidden}
              onChange={(codeHidden) => client.command({ type: "settings", codeHidden })}
            >
              Hide the code, for streaming
            </Switch>
          </div>
          <Password session={session} />
        </div>
        <div class="stack">
          <Lanes session={session} />
          <button
            type="button"
            disabled={players.length >= MAX_PLAYERS}
            onClick={() => client.command({ type: "add-bot" })}
          >
            <Icon name="bot" />Add a bot
          </button>
          <p class="error" role="alert">{session.notice.value}</p>
        </div>
      </div>
    </Dialog>
  );
}

function Lanes({ session }: { session: Session }): JSX.Element {
  const { client } = session;
  const { players, host } = session.room.value!;

  function swapWithNext(index: number): void {
    const ids = players.map((player) => player.id);
    ids.splice(index, 2, ids[index + 1], ids[index]);
    client.command({ type: "lanes", players: ids });
  }

  return (
    <section>
      <h3 class="label small">Players, from left to right</h3>
      <ol class="lanes">
        {players.map((player, index) => {
          const { id, name, guest, connected } = player;
          const isOther = guest === null || guest !== host;
          return (
            <li key={id} class="row">
              <PlayerChip player={player} />
              {isOther && guest !== null && connected && (
                <Action
                  icon="crown"
                  label={`Make ${name} the host`}
                  run={() => client.command({ type: "hand-over", guest })}
                />
              )}
              {isOther && (
                <Action
                  icon="close"
                  label={`Remove ${name}`}
                  run={() => client.command({ type: "remove", player: id })}
                />
              )}
              <Action
                icon="up"
                label={`Move ${name} left`}
                run={index > 0 && (() => swapWithNext(index - 1))}
              />
              <Action
                icon="down"
                label={`Move ${name} right`}
                run={index < players.length - 1 && (() => swapWithNext(index))}
              />
            </li>
          );
        })}
      </ol>
      {players.length === 0 && <p>Nobody is playing yet.</p>}
    </section>
  );
}

function Action(props: { icon: IconName; label: string; run: false | (() => void) }): JSX.Element {
  const { icon, label, run } = props;
  return (
    <button
      type="button"
      class="round"
      aria-label={label}
      title={label}
      disabled={!run}
      onClick={run || undefined}
    >
      <Icon name={icon} />
    </button>
  );
}

function Password({ session }: { session: Session }): JSX.Element {
  const typed = useSignal("");
  const set = (password: string | null): void =>
    session.client.command({ type: "password", password });
  if (session.room.value!.hasPassword) {
    return (
      <button type="button" onClick={() => set(null)}>
        <Icon name="lock" />Remove the password
      </button>
    );
  }
  function submit(event: Event): void {
    event.preventDefault();
    set(typed.value);
    typed.value = "";
  }
  return (
    <form onSubmit={submit}>
      <label class="label" for="password">Password for newcomers</label>
      <div class="row">
        <input
          id="password"
          type="password"
          required
          autocomplete="new-password"
          maxlength={MAX_PASSWORD_LENGTH}
          value={typed.value}
          onInput={(event) => typed.value = event.currentTarget.value}
        />
        <button type="submit">Set</button>
      </div>
    </form>
  );
}
