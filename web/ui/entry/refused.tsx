import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RefusalReason } from "../../../shared/protocol/control/messages.ts";
import { MAX_PASSWORD_LENGTH } from "../../../shared/protocol/control/wire.ts";
import { keepingLanguage, pathOf } from "../../session/page/route.ts";
import type { Session } from "../../session/session.ts";
import type { IconName } from "../components/icon.tsx";
import { Message } from "../components/message.tsx";
import { CodeForm } from "./code_form.tsx";
import { HostButton } from "./host_button.tsx";

interface Wording {
  readonly icon: IconName;
  readonly title: string;
  /** Otherwise the server's own sentence is shown. */
  readonly text?: string;
  /** The button that tries again, where that can help. */
  readonly again?: string;
  /** What to say when that try is refused too. */
  readonly still?: string;
}

const PASSWORD = { icon: "lock", title: "This room has a password" } as const;

const WORDINGS: Partial<Record<RefusalReason, Wording>> = {
  "missing": {
    icon: "alert",
    title: "No such room",
    text: "The code is wrong, or the room has expired. Check the host’s screen.",
  },
  "deleted": { icon: "leave", title: "This room is gone", text: "Its host deleted it." },
  "locked": {
    icon: "lock",
    title: "This room is locked",
    text: "Ask the host to unlock it. This page then goes in by itself.",
    again: "Try again",
    still: "It is still locked.",
  },
  "password-needed": { ...PASSWORD, text: "Ask the host for it." },
  "password-wrong": { ...PASSWORD, text: "Ask the host for it." },
  "too-many-tries": {
    icon: "lock",
    title: "Too many tries",
    again: "Try again",
    still: "Not yet. Wait a little longer.",
  },
  "removed": {
    icon: "leave",
    title: "The host removed you",
    text: "If that was a slip, they can let you back in from the host’s controls.",
    again: "Try again",
    still: "They have not let you back in.",
  },
  "crowded": {
    icon: "eye",
    title: "This room is packed",
    again: "Try again",
    still: "It is still packed.",
  },
  "replaced": {
    icon: "copy",
    title: "You are playing in another tab",
    text: "Your seat moved there. You can bring it back.",
    again: "Play here",
  },
  "outdated": {
    icon: "save",
    title: "Aloft was updated",
    text: "Reload to get the new version. Your seat is kept.",
    again: "Reload",
  },
};

const OTHERWISE: Wording = { icon: "wifi", title: "Cannot reach the room", again: "Try again" };

/** Why the room turned this page away, and what can be done. */
export function Refused({ session }: { session: Session }): JSX.Element {
  const { reason, message } = session.refusal.value!;
  const { icon, title, text = message, again, still } = WORDINGS[reason] ?? OTHERWISE;
  const wantsPassword = reason === "password-needed" || reason === "password-wrong";
  const refusedAgain = useSignal<RefusalReason | undefined>(undefined);
  async function retry(): Promise<void> {
    if (reason === "outdated") return location.reload();
    const answer = await session.client.retry();
    refusedAgain.value = answer?.reason === reason ? reason : undefined;
  }
  // While a try is on its way, the answer to the last one is old news.
  const progress = session.status.value === "connecting" && (session.notice.value || "Trying…");
  return (
    <Message icon={icon} title={title} text={text}>
      {wantsPassword && <PasswordForm session={session} />}
      {again && <button type="button" class="primary" onClick={retry}>{again}</button>}
      <p class={progress ? "soft" : "error"} role="alert">
        {progress || (refusedAgain.value === reason && still)}
      </p>
      {wantsPassword || again
        ? <a class="button" href={keepingLanguage(pathOf())}>Go to another room</a>
        : (
          <>
            <CodeForm tried={reason === "missing" ? session.route.code : undefined} />
            <HostButton />
          </>
        )}
    </Message>
  );
}

function PasswordForm({ session }: { session: Session }): JSX.Element {
  const typed = useSignal("");
  /** The text that the room refused. Nothing is said of any other. */
  const refused = useSignal<string | undefined>(undefined);
  const wrong = typed.value === refused.value;
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const password = typed.value;
    refused.value = undefined;
    const answer = await session.client.retry(password);
    if (answer?.reason === "password-wrong") refused.value = password;
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label>
        <span class="label">Password</span>
        <input
          type="password"
          required
          autocomplete="off"
          maxlength={MAX_PASSWORD_LENGTH}
          aria-invalid={wrong}
          value={typed.value}
          onInput={(event) => typed.value = event.currentTarget.value}
        />
      </label>
      {wrong && <p class="error" role="alert">That is not the password.</p>}
      <button type="submit" class="primary">Go in</button>
    </form>
  );
}
