import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RefusalReason } from "../../../shared/protocol/control/messages.ts";
import { MAX_PASSWORD_LENGTH } from "../../../shared/protocol/control/wire.ts";
import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import { keepingLanguage, pathOf } from "../../session/page/route.ts";
import type { Session } from "../../session/session.ts";
import { refusalText } from "../../session/words/refusal_text.ts";
import type { IconName } from "../components/icon.tsx";
import { Message } from "../components/message.tsx";
import { CodeForm } from "./code_form.tsx";
import { HostButton } from "./host_button.tsx";

interface Wording {
  readonly icon: IconName;
  readonly title: PlainKey;
  /** Otherwise the refusal's own sentence is shown. */
  readonly text?: PlainKey;
  /** The button that tries again, where that can help. */
  readonly again?: PlainKey;
  /** What to say when that try is refused too. */
  readonly still?: PlainKey;
}

const PASSWORD = { icon: "lock", title: "refused.password" } as const;

const WORDINGS: Partial<Record<RefusalReason, Wording>> = {
  "missing": {
    icon: "alert",
    title: "refused.missing",
    text: "refused.missing.text",
  },
  "deleted": { icon: "leave", title: "refused.deleted", text: "refused.deleted.text" },
  "locked": {
    icon: "lock",
    title: "refused.locked",
    text: "refused.locked.text",
    again: "page.tryAgain",
    still: "refused.locked.still",
  },
  "password-needed": { ...PASSWORD, text: "refused.password.text" },
  "password-wrong": { ...PASSWORD, text: "refused.password.text" },
  "too-many-tries": {
    icon: "lock",
    title: "refused.tries",
    again: "page.tryAgain",
    still: "refused.tries.still",
  },
  "removed": {
    icon: "leave",
    title: "refused.removed",
    text: "refused.removed.text",
    again: "page.tryAgain",
    still: "refused.removed.still",
  },
  "crowded": {
    icon: "eye",
    title: "refused.crowded",
    again: "page.tryAgain",
    still: "refused.crowded.still",
  },
  "replaced": {
    icon: "copy",
    title: "refused.replaced",
    text: "refused.replaced.text",
    again: "refused.replaced.again",
  },
  "outdated": {
    icon: "save",
    title: "refused.outdated",
    text: "refused.outdated.text",
    again: "refused.outdated.again",
  },
};

const OTHERWISE: Wording = { icon: "wifi", title: "refused.unreachable", again: "page.tryAgain" };

/** Why the room turned this page away, and what can be done. */
export function Refused({ session }: { session: Session }): JSX.Element {
  const refusal = session.refusal.value!;
  const { reason } = refusal;
  const { icon, title, text, again, still } = WORDINGS[reason] ?? OTHERWISE;
  const wantsPassword = reason === "password-needed" || reason === "password-wrong";
  const refusedAgain = useSignal<RefusalReason | undefined>(undefined);
  async function retry(): Promise<void> {
    if (reason === "outdated") return location.reload();
    const answer = await session.client.retry();
    refusedAgain.value = answer?.reason === reason ? reason : undefined;
  }
  // While a try is on its way, the answer to the last one is old news.
  const progress = session.status.value === "connecting" &&
    (session.notice.value || t("refused.trying"));
  return (
    <Message icon={icon} title={t(title)} text={text ? t(text) : refusalText(refusal)}>
      {wantsPassword && <PasswordForm session={session} />}
      {again && <button type="button" class="primary" onClick={retry}>{t(again)}</button>}
      <p class={progress ? "soft" : "error"} role="alert">
        {progress || (refusedAgain.value === reason && still && t(still))}
      </p>
      {wantsPassword || again
        ? <a class="button" href={keepingLanguage(pathOf())}>{t("refused.elsewhere")}</a>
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
        <span class="label">{t("refused.password.label")}</span>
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
      {wrong && <p class="error" role="alert">{t("refused.password.wrong")}</p>}
      <button type="submit" class="primary">{t("refused.password.submit")}</button>
    </form>
  );
}
