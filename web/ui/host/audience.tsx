/** The host's lists of those who have no seat. */
import type { JSX } from "preact";
import type { GuestView } from "../../../shared/protocol/control/room_view.ts";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { Icon, type IconName } from "../components/icon.tsx";
import { GuestRow } from "./guest_row.tsx";

export function Audience({ session }: { session: Session }): JSX.Element | null {
  const { watchers, screens } = session.guests.value;
  if (watchers.length + screens.length === 0) return null;
  const row = (icon: IconName, id: number, name: string): JSX.Element => (
    <GuestRow
      key={`${icon} ${id}`}
      session={session}
      chip={<Chip icon={icon} name={name} isOwn={id === session.client.guest} />}
      name={name}
      guest={id}
      connected
      onRemove={() => session.client.command({ type: "ban", guest: id })}
    />
  );
  const screenName = ({ id, name }: GuestView): string =>
    name
      ? t("host.screenOf", { name })
      : screens.length > 1
      ? t("host.screenNumber", { id })
      : t("host.screen");
  return (
    <section>
      <h3 class="label small">{t("host.audience")}</h3>
      <ul class="people">
        {screens.map((screen) => row("tv", screen.id, screenName(screen)))}
        {watchers.map(({ id, name }) => row("eye", id, name || t("host.guest", { id })))}
      </ul>
    </section>
  );
}

export function Removed({ session }: { session: Session }): JSX.Element | null {
  const { removed } = session.guests.value;
  if (removed.length === 0) return null;
  return (
    <section>
      <h3 class="label small">{t("host.removed")}</h3>
      <ul class="people">
        {removed.map(({ id, name }) => (
          <li key={id} class="row away">
            <Chip icon="leave" name={name || t("host.guest", { id })} />
            <button
              type="button"
              aria-label={t("host.unbanName", { name: name || t("host.guest", { id }) })}
              onClick={() => session.client.command({ type: "unban", guest: id })}
            >
              {t("host.unban")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Chip(
  { icon, name, isOwn }: { icon: IconName; name: string; isOwn?: boolean },
): JSX.Element {
  return (
    <span class="player" style={{ "--colour": "var(--edge)" }}>
      <Icon name={icon} />
      <bdi translate={false}>{name}</bdi>
      {isOwn && <small>{t("roster.you")}</small>}
    </span>
  );
}
