import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../language/messages.ts";
import { Icon, type IconName } from "./icon.tsx";
import { Logo } from "./logo.tsx";

interface Props {
  readonly icon: IconName;
  readonly title: string;
  readonly text: string;
  /** What can be done about it. */
  readonly children?: ComponentChildren;
}

/** A whole screen that says why there is no arena. */
export function Message({ icon, title, text, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <main class="entrance">
      <div class="card stack">
        <div class="row">
          <span class="badge">
            <Icon name={icon} />
          </span>
          <h1 ref={heading} tabindex={-1}>{title}</h1>
        </div>
        <p>{text}</p>
        {children}
      </div>
    </main>
  );
}

export function Waiting({ trouble }: { trouble?: string }): JSX.Element {
  return (
    <main class="entrance">
      <div class="welcome">
        <h1>
          <Logo />
        </h1>
        <p class="tagline" role="status">{trouble || t("join.finding")}</p>
      </div>
    </main>
  );
}
