import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { parseRoomCode } from "../../../shared/protocol/room_code.ts";
import { goTo } from "../../session/page/navigation.ts";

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
          You tried{" "}
          <bdi translate={false}>
            {tried}
          </bdi>.
        </p>
      )}
      <label class="label" for="code">Room code</label>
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
        <button type="submit">Go</button>
      </div>
      <p id="code-error" class="error small" role="alert">
        {unreadable.value && "A code has four to six letters. Type them, or paste the whole link."}
      </p>
    </form>
  );
}
