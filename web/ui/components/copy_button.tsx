import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../language/messages.ts";
import { Icon } from "./icon.tsx";

/** Milliseconds. Long enough to read. */
const ANSWER_MS = 2500;

export function CopyButton({ link }: { link: string }): JSX.Element {
  const state = useSignal<"idle" | "done" | "failed">("idle");
  useEffect(() => {
    const timer = setTimeout(() => state.value = "idle", ANSWER_MS);
    return () => clearTimeout(timer);
  }, [state.value]);
  return (
    <button
      type="button"
      aria-live="polite"
      onClick={async () => state.value = await copy(link) ? "done" : "failed"}
    >
      <Icon name={state.value === "done" ? "check" : "copy"} />
      {t(`copy.${state.value}`)}
    </button>
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP pages and chat apps' browsers, which need this button most, have only the old way.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}
