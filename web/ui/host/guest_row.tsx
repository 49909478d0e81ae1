import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { Icon, type IconName } from "../components/icon.tsx";
import { rich } from "../components/rich.tsx";
import { Confirm } from "./confirm.tsx";

interface Props {
  readonly session: Session;
  readonly chip: ComponentChildren;
  readonly name: string;
  /** A bot has none. */
  readonly guest: number | null;
  readonly connected: boolean;
  readonly onRemove: () => void;
  /** More actions. */
  readonly children?: ComponentChildren;
}

/** Someone in the host's list, to make the host or to remove. */
export function GuestRow(
  { session, chip, name, guest, connected, onRemove, children }: Props,
): JSX.Element {
  const asking = useSignal(false);
  const isOther = guest === null || guest !== session.room.value!.host;
  const mayHost = isOther && guest !== null && connected;
  return (
    <li>
      <div class="row">
        {chip}
        {mayHost && (
          <Action
            icon="crown"
            label={t("host.makeHost", { name })}
            run={() => asking.value = true}
          />
        )}
        {isOther && <Action icon="close" label={t("host.remove", { name })} run={onRemove} />}
        {children}
      </div>
      {mayHost && asking.value && (
        <Confirm
          yes={t("host.handOver")}
          onYes={() => session.client.command({ type: "hand-over", guest })}
          onClose={() => asking.value = false}
        >
          {rich("host.handOverWarning", { name })}
        </Confirm>
      )}
    </li>
  );
}

export function Action(
  { icon, label, run, pressed }: {
    icon: IconName;
    label: string;
    run: false | (() => void);
    pressed?: boolean;
  },
): JSX.Element {
  return (
    <button
      type="button"
      class="round"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      disabled={!run}
      onClick={run || undefined}
    >
      <Icon name={icon} />
    </button>
  );
}
