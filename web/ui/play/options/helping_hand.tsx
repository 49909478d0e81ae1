/** The helping hand is shown as a power to choose. Nothing here says who missed, or how often. */
import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import type { Session } from "../../../session/session.ts";
import { Switch } from "../../components/fields.tsx";
import { Icon } from "../../components/icon.tsx";
import { PlayerChip } from "../../components/player_chip.tsx";

/** A switch for each of this device's players. */
export function HelpingHandSwitches({ session }: { session: Session }): JSX.Element | null {
  const seats = session.seats.value;
  if (seats.length === 0) return null;
  return (
    <div>
      {seats.map(({ id, name, helped }) => (
        <Switch
          key={id}
          on={helped}
          onChange={(on) => session.client.command({ type: "helping-hand", player: id, on })}
        >
          {seats.length > 1 ? t("help.for", { name }) : t("help.switch")}
        </Switch>
      ))}
      <p class="soft small">{t("help.text")}</p>
    </div>
  );
}

/** An offer shows on its player's own page, on the big screen, and on no friend's. */
export function HelpingHandOffer({ session }: { session: Session }): JSX.Element | null {
  const { client, isTv } = session;
  const offered = (isTv.value ? session.room.value!.players : session.seats.value)
    .filter(({ isOfferedHelp, input }) => isOfferedHelp && (input === "camera" || !isTv.value));
  if (offered.length === 0) return null;
  const waiting = offered.filter(({ helped }) => !helped);
  const chips = (waiting.length > 0 ? waiting : offered)
    .map((player) => <PlayerChip key={player.id} player={player} />);
  function accept(): void {
    for (const { id } of waiting) client.command({ type: "helping-hand", player: id, on: true });
  }
  return (
    <p class="help-offer" role="status">
      {chips}
      {waiting.length === 0
        ? (
          <span>
            <Icon name="hand" />
            {t("help.on")}
          </span>
        )
        : waiting[0].input === "camera"
        ? (
          <span>
            <Icon name="armsOut" />
            {t("help.gesture")}
          </span>
        )
        : (
          <button type="button" onClick={accept}>
            <Icon name="hand" />
            {t("help.accept")}
          </button>
        )}
    </p>
  );
}
