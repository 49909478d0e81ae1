import type { JSX } from "preact";
import type { PlayerView } from "../../../shared/protocol/control/room_view.ts";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { Icon, type IconName } from "../components/icon.tsx";
import { PlayerChip } from "../components/player_chip.tsx";
import { isBetweenRounds } from "./phases.ts";

/** Who is in, from the left lane to the right. */
export function Roster({ session }: { session: Session }): JSX.Element {
  const { players, host, watchers, phase } = session.room.value!;
  const betweenRounds = isBetweenRounds(phase);
  const mine = session.route.demo ? [session.handsSeat.value] : session.seats.value;
  const isMine = ({ id }: PlayerView): boolean => mine.some((seat) => seat?.id === id);
  // Of several at the host's camera, one wears the crown.
  const crowned = players.find(({ guest }) => guest !== null && guest === host);
  return (
    <ul class="roster" aria-label={t("roster.label")}>
      {players.map((player) => (
        <li key={player.id} class={player.connected ? "" : "away"}>
          <PlayerChip player={player}>
            {isMine(player) && <small>{t("roster.you")}</small>}
            {!player.connected && <small>{t("roster.away")}</small>}
            {player.input === "bot" && <Mark icon="bot" label="bot" />}
            {player === crowned && <Mark icon="crown" label="host" />}
            {betweenRounds && player.ready && <Mark icon="check" label="ready" />}
          </PlayerChip>
        </li>
      ))}
      {players.length === 0 && <li class="soft">{t("roster.empty")}</li>}
      {session.entered.value && watchers > 0 && (
        <li class="soft">{t("roster.watching", { count: watchers })}</li>
      )}
    </ul>
  );
}

function Mark({ icon, label }: { icon: IconName; label: "bot" | "host" | "ready" }): JSX.Element {
  return (
    <span class={`mark ${label}`} role="img" aria-label={t(`roster.${label}`)}>
      <Icon name={icon} />
    </span>
  );
}
