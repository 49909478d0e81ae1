import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly class?: string;
  readonly children: string;
}

/** One line of text, made smaller where a translation is too long for its place. */
export function Fitted({ class: className = "", children }: Props): JSX.Element {
  const line = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const text = line.current!;
    const place = text.parentElement!;
    const observer = new ResizeObserver(() => {
      const scale = place.clientWidth / text.offsetWidth;
      text.style.transform = scale < 1 ? `scale(${scale})` : "";
    });
    observer.observe(text);
    observer.observe(place);
    return () => observer.disconnect();
  }, []);
  return (
    <span class={`fitted ${className}`}>
      <span ref={line}>{children}</span>
    </span>
  );
}
