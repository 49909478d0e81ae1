import type { JSX } from "preact";
import { hasRounds } from "../../../shared/games/modes.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../components/dialog.tsx";
import { Switch } from "../components/fields.tsx";
import { Icon } from "../components/icon.tsx";
import { Audience, Removed } from "../host/audience.tsx";
import { BackToLobby } from "../host/back_to_lobby.tsx";
import { GameSettings } from "../host/game_settings.tsx";
import { Keeping } from "../host/keeping.tsx";
import { Lanes } from "../host/lanes.tsx";
import { OwnLevels } from "../host/own_levels.tsx";
import { Password } from "../host/password.tsx";
import { Scrapbook } from "./scrapbook.tsx";

export function HostControls({ session }: { session: Session }): JSX.Element {
  const { client, dialog } = session;
  const { settings, phase, players } = session.room.value!;
  return (
    <Dialog title={t("host.controls")} wide onClose={() => dialog.value = undefined}>
      <div class="columns">
        <div class="stack">
          <GameSettings session={session} />
          <OwnLevels session={session} />
          {phase !== "lobby" && hasRounds(settings.mode) && <BackToLobby session={session} />}
          <div>
            <Switch
              on={settings.locked}
              onChange={(locked) => client.command({ type: "settings", locked })}
            >
              {t("host.lock")}
            </Switch>
            <Switch
              on={settings.codeHidden}
              onChange={(codeHidden) => client.command({ type: "settings", codeHidden })}
            >
              {t("host.hideCode")}
            </Switch>
            <Switch
              on={settings.hostChooses}
              onChange={(hostChooses) => client.command({ type: "settings", hostChooses })}
            >
              {t("host.chooses")}
            </Switch>
            <Switch
              on={settings.hostPauses}
              onChange={(hostPauses) => client.command({ type: "settings", hostPauses })}
            >
              {t("host.pauses")}
            </Switch>
          </div>
          <Password session={session} />
        </div>
        <div class="stack">
          <Lanes session={session} />
          <Removed session={session} />
          <button
            type="button"
            disabled={players.length >= MAX_PLAYERS}
            onClick={() => client.command({ type: "add-bot" })}
          >
            <Icon name="bot" />
            {t("host.addBot")}
          </button>
          <Audience session={session} />
          <Keeping session={session} />
          <Scrapbook session={session} />
        </div>
      </div>
      <p class="dialog-notice" role="alert">{session.notice.value}</p>
    </Dialog>
  );
}
