import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { MAX_PASSWORD_LENGTH } from "../../../shared/protocol/control/wire.ts";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../components/icon.tsx";

export function Password({ session }: { session: Session }): JSX.Element {
  const set = (password: string | null): void =>
    session.client.command({ type: "password", password });
  if (!session.room.value!.hasPassword) return <NewPassword onSet={set} />;
  return (
    <button type="button" onClick={() => set(null)}>
      <Icon name="lock" />
      {t("host.password.remove")}
    </button>
  );
}

/** What is typed stays until the room has taken it, and the form goes. */
function NewPassword({ onSet }: { onSet: (password: string) => void }): JSX.Element {
  const typed = useSignal("");
  function submit(event: Event): void {
    event.preventDefault();
    onSet(typed.value);
  }
  return (
    <form onSubmit={submit}>
      <label class="label" for="password">{t("host.password")}</label>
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
        <button type="submit">{t("host.password.set")}</button>
      </div>
    </form>
  );
}
