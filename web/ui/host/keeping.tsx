/** The host's say in how long the room lasts, whom it remembers, and whose it is. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { KEPT_DAYS } from "../../../shared/protocol/room_lifetime.ts";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../components/icon.tsx";
import { PlayerChip } from "../components/player_chip.tsx";
import { rich } from "../components/rich.tsx";
import { Confirm } from "./confirm.tsx";
import { MoveRole } from "./move_role.tsx";

export function Keeping({ session }: { session: Session }): JSX.Element {
  const { client } = session;
  const { kept } = session.room.value!;
  const { isOwner } = session.guests.value;
  const asking = useSignal<"let-go" | "delete" | undefined>(undefined);
  const close = (): void => asking.value = undefined;
  return (
    <section class="stack" aria-label={t("keep.label")}>
      <KeepRoom session={session} />
      {isOwner && <Regulars session={session} />}
      {isOwner && <MoveRole session={session} />}
      {isOwner && (
        <div class="row even wrap">
          {kept && (
            <button type="button" onClick={() => asking.value = "let-go"}>{t("keep.stop")}</button>
          )}
          <button type="button" onClick={() => asking.value = "delete"}>{t("keep.delete")}</button>
        </div>
      )}
      {asking.value === "let-go" && (
        <Confirm
          yes={t("keep.stop.yes")}
          onYes={() => client.command({ type: "keep", kept: false })}
          onClose={close}
        >
          {t("keep.stop.warning")}
        </Confirm>
      )}
      {asking.value === "delete" && (
        <Confirm
          yes={t("keep.delete.yes")}
          onYes={() => client.command({ type: "delete-room" })}
          onClose={close}
        >
          {t("keep.delete.warning")}
        </Confirm>
      )}
    </section>
  );
}

/** How long the room lasts, and the button that makes it last. */
export function KeepRoom({ session: { client, room } }: { session: Session }): JSX.Element {
  const { kept } = room.value!;
  return (
    <>
      {!kept && (
        <button type="button" onClick={() => client.command({ type: "keep", kept: true })}>
          <Icon name="save" />
          {t("keep.keep")}
        </button>
      )}
      <p class={kept ? "kept" : "soft small"} role="status">
        {t(kept ? "keep.kept" : "keep.notKept", { days: KEPT_DAYS })}
      </p>
    </>
  );
}

function Regulars({ session }: { session: Session }): JSX.Element | null {
  const { regulars = [] } = session.guests.value;
  const asking = useSignal<number | undefined>(undefined);
  if (regulars.length === 0) return null;
  return (
    <div>
      <h3 class="label small">{t("keep.regulars")}</h3>
      <ul class="people">
        {regulars.map((regular) => (
          <li key={regular.id}>
            <div class="row away">
              <PlayerChip player={regular} />
              <button
                type="button"
                aria-label={t("keep.forgetName", { name: regular.name })}
                onClick={() => asking.value = regular.id}
              >
                {t("keep.forget")}
              </button>
            </div>
            {asking.value === regular.id && (
              <Confirm
                yes={t("keep.forget.yes")}
                onYes={() => session.client.command({ type: "forget", person: regular.id })}
                onClose={() => asking.value = undefined}
              >
                {rich("keep.forget.warning", { name: regular.name })}
              </Confirm>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
