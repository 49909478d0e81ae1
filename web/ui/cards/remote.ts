import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { isForPage } from "../../input/listen.ts";

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/**
 * Lets a TV remote's arrows walk the cards in `row`, and then the page's other buttons. The first
 * press goes to the first card. A player whose arrows move their hands has Tab instead.
 */
export function useRemote(row: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const step = STEPS[event.key];
      const focused = document.activeElement;
      const scrolls = focused?.matches(".panel-body");
      if (!step || !row.current || scrolls || event.defaultPrevented || isForPage(event)) return;
      event.preventDefault();
      const buttons = [...document.querySelectorAll<HTMLElement>("main button:enabled")]
        .filter((button) => button.getClientRects().length > 0);
      const at = buttons.indexOf(focused as HTMLElement);
      if (at < 0) row.current.querySelector("button")?.focus();
      else buttons[(at + step + buttons.length) % buttons.length].focus();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
