import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { parseRoomCode } from "../../../shared/protocol/room_code.ts";
import { t } from "../../language/messages.ts";
import { goTo } from "../../session/page/navigation.ts";
import { rich } from "../components/rich.tsx";

/** Takes a room's code, or its whole link, and goes there. `tried` is a code that led nowhere. */
export function CodeForm({ tried = "" }: { tried?: string }): JSX.Element {
  const typed = useSignal(tried);
  const unreadable = useSignal(false);

  function submit(event: Event): void {
    event.preventDefault();
    const code = parseRoomCode(typed.value);
    unreadable.value = !code;
    if (code) goTo({ code });
  }

  return (
    <form onSubmit={submit}>
      {tried && (
        <p>
          {rich("home.tried", { code: tried })}
        </p>
      )}
      <label class="label" for="code">{t("home.code")}</label>
      <div class="row">
        <input
          id="code"
          class="code-field"
          type="text"
          placeholder="····"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={unreadable.value}
          aria-describedby="code-error"
          value={typed.value}
          onInput={(event) => typed.value = event.currentTarget.value}
        />
        <button type="submit">{t("home.go")}</button>
      </div>
      <p id="code-error" class="error small" role="alert">
        {unreadable.value && t("home.badCode")}
      </p>
    </form>
  );
}
