/** Keeps the second tap of a double tap from acting on a control that has just moved or appeared. */

/** Milliseconds: the double-click time of Windows and macOS. */
const DOUBLE_TAP_MS = 500;
/** CSS pixels by which a finger's second tap may miss its first. */
const STRAY_PX = 16;
/** Where to look, about the first tap. */
const PROBES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x * STRAY_PX, y * STRAY_PX]));
const CONTROLS = "button, a, label, summary";

let endGuard: (() => void) | undefined;

/** Guards every tap and click on the page. Keys have no place on it, and are left alone. */
export function guardTaps(): void {
  addEventListener("click", ({ detail, target, clientX, clientY }) => {
    if (detail > 0 && (target as Element).closest(CONTROLS)) guard(clientX, clientY);
  }, { capture: true });
}

/**
 * For a moment, whatever is new under the finger takes no pointer events. A control that was there
 * and says the same can be tapped as fast as anyone likes, and so can any control elsewhere. No
 * click is swallowed, so a tool that looks before it clicks sees that it must wait.
 */
function guard(x: number, y: number): void {
  endGuard?.();
  const controls = (): (HTMLElement | null)[] =>
    PROBES.map(([dx, dy]) => controlAt(x + dx, y + dy));
  const tapped = controlAt(x, y);
  const before = controls();
  const names = new Map(before.map((control) => [control, control && nameOf(control)]));
  const held = new Set<HTMLElement>();
  let frame = 0;

  function look(): void {
    controls().forEach((control, probe) => {
      if (!control) return;
      // The tapped button sinks and rises, and so covers other probes than it did.
      const wasThere = control === before[probe] || control === tapped;
      if (wasThere && nameOf(control) === names.get(control)) return;
      control.style.pointerEvents = "none";
      held.add(control);
    });
    // Animations and scrolling move things with no change to the document.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(look);
  }

  const changes = new MutationObserver(look);
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  const timer = setTimeout(() => endGuard?.(), DOUBLE_TAP_MS);
  endGuard = () => {
    endGuard = undefined;
    changes.disconnect();
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    for (const control of held) control.style.pointerEvents = "";
  };
  look();
}

function controlAt(x: number, y: number): HTMLElement | null {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>(CONTROLS) ?? null;
}

function nameOf(control: HTMLElement): string | null {
  return control.getAttribute("aria-label") ?? control.textContent;
}
