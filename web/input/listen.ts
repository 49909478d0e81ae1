import { clamp } from "../../shared/physics/clamp.ts";
import type { Point } from "../../shared/physics/slide.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../shared/world/arena.ts";
import type { Hands } from "./hands.ts";
import { isBatKey, isMovementKey } from "./keys.ts";

/** Whether a key press belongs to a field, a dialog or the browser, and so not to the game. */
export function isForPage(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.isComposing ||
    within(event, "input, select, textarea, dialog");
}

/** The point of the arena that a point of the window stands for, on a surface. */
export type Locate = (surface: Element, clientX: number, clientY: number) => Point;

/** Steers `hands` by the keys, and by pointers on any element that has `data-surface`. */
export function listen(hands: Hands, locate: Locate, signal: AbortSignal): void {
  function aim(event: PointerEvent): void {
    const surface = (event.target as Element).closest("[data-surface]");
    if (!surface) return;
    const point = locate(surface, event.clientX, event.clientY);
    const x = clamp(point.x, 0, ARENA_WIDTH);
    const y = clamp(point.y, 0, ARENA_HEIGHT);
    if (event.type === "pointerdown") {
      surface.setPointerCapture(event.pointerId);
      hands.byPointer().press(event.pointerId, x, y);
    } else {
      // A button that came up over one of the browser's own menus sent no event.
      if (event.buttons === 0) lift(event);
      hands.byPointer().move(event.pointerId, x, y);
    }
  }

  function lift(event: PointerEvent): void {
    if (hands.input === "pointer") hands.byPointer().lift(event.pointerId);
  }

  function pressKey(event: KeyboardEvent): void {
    // macOS sends no key-up for a key that is released while Cmd is down.
    if (event.metaKey) hands.liftKeys();
    const bats = isBatKey(event.code) && !within(event, "button, a, summary");
    if (isForPage(event) || !(bats || isMovementKey(event.code))) return;
    event.preventDefault();
    hands.pressKey(event.code);
  }

  function refuseMenu(event: Event): void {
    if (within(event, "[data-surface]")) event.preventDefault();
    // The browser's menu takes the key-ups while it is open.
    else hands.liftKeys();
  }

  addEventListener("pointerdown", aim, { signal });
  addEventListener("pointermove", aim, { signal });
  addEventListener("contextmenu", refuseMenu, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  addEventListener("keydown", pressKey, { signal, capture: true });
  addEventListener("keyup", (event) => hands.liftKey(event.code), { signal, capture: true });
  addEventListener("blur", () => hands.release(), { signal });
}

function within({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
