/**
 * Keeps the focus from falling to the body when what has it is removed, hidden or disabled. From
 * there a screen reader says nothing, and Tab or a TV's remote starts again at the top of the page.
 */
export function keepFocus(): void {
  /** What lies around the element that last had the focus, from the nearest outwards. */
  let surroundings: HTMLElement[] = [];

  function remember({ target }: Event): void {
    surroundings = [];
    let around = (target as Element).parentElement;
    for (; around?.closest("main"); around = around.parentElement) surroundings.push(around);
  }

  function restore(): void {
    if (hasFocus()) return;
    const elsewhere = document.querySelectorAll<HTMLElement>("dialog[open], main h1");
    for (const place of [...surroundings, ...[...elsewhere].reverse()]) {
      if (!place.isConnected) continue;
      if (!place.hasAttribute("tabindex")) place.tabIndex = -1;
      place.focus({ preventScroll: true });
      if (hasFocus()) return;
    }
  }

  const changes = new MutationObserver(restore);
  const attributeFilter = ["class", "disabled", "hidden", "open"];
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter });
  addEventListener("focusin", remember);
  // While the focus moves from one element to another, the body has it.
  addEventListener("focusout", () => setTimeout(restore));
  addEventListener("resize", restore);
  restore();
}

function hasFocus(): boolean {
  const focused = document.activeElement;
  return focused !== null && focused !== document.body && !focused.matches(":disabled") &&
    focused.getClientRects().length > 0;
}
