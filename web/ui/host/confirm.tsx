import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../language/messages.ts";

interface Props {
  /** What would be lost. */
  readonly children: ComponentChildren;
  readonly yes: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asks before what can't be undone. It leaves the focus alone, so the same key can't answer it. */
export function Confirm({ children, yes, onYes, onClose }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current!.scrollIntoView({ block: "nearest" }), []);
  function agree(): void {
    onYes();
    onClose();
  }
  return (
    <div ref={box} class="confirm stack">
      <p role="alert">{children}</p>
      <div class="row even wrap">
        <button type="button" onClick={onClose}>{t("dialog.cancel")}</button>
        <button type="button" class="danger" onClick={agree}>{yes}</button>
      </div>
    </div>
  );
}
