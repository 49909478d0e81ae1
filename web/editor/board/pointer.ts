import type { Signal } from "@preact/signals";
import type { Point } from "../../../shared/physics/slide.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { toArena } from "../../render/canvas/layout.ts";
import type { Workbench } from "../model/workbench.ts";
import { beginDrag, type Drag } from "./drag.ts";
import { GRIP_CLEAR_PX } from "./marks.tsx";

/** CSS pixels by which a press may miss, and may wander before it is a drag. */
const FINGER = { slack: 18, wander: 6 };
const MOUSE = { slack: 5, wander: 3 };

/** Lets one pointer at a time edit on `sheet`. On empty ground, a finger pans a zoomed board. */
export function followPointer(
  bench: Workbench,
  sheet: SVGElement,
  scroller: HTMLElement,
  lasso: Signal<readonly [Point, Point] | undefined>,
  signal: AbortSignal,
): void {
  let held: { drag: Drag; first: PointerEvent; last: PointerEvent; from: Point } | undefined;

  const locate = ({ clientX, clientY }: PointerEvent): Point =>
    toArena(sheet.getBoundingClientRect(), clientX, clientY);
  const limitsOf = ({ pointerType }: PointerEvent): typeof MOUSE =>
    pointerType === "mouse" ? MOUSE : FINGER;

  function press(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    sheet.setPointerCapture(event.pointerId);
    const pixel = ARENA_WIDTH / sheet.getBoundingClientRect().width;
    const from = locate(event);
    const drag = beginDrag(bench, {
      at: from,
      slack: limitsOf(event).slack * pixel,
      clear: GRIP_CLEAR_PX * pixel,
      adds: event.shiftKey || event.ctrlKey || event.metaKey,
      copies: event.altKey,
    });
    held = { drag, first: event, last: event, from };
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== held?.first.pointerId) return;
    const { drag, first, last, from } = held;
    const gone = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (last === first && gone < limitsOf(event).wander) return;
    held.last = event;
    if (drag.kind === "lasso" && event.pointerType !== "mouse" && bench.zoom.value > 1) {
      return scroller.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
    }
    bench.preview.value = drag.to(locate(event));
    if (drag.kind === "lasso") lasso.value = [from, locate(event)];
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== held?.first.pointerId) return;
    const dragged = bench.preview.value;
    held = bench.preview.value = lasso.value = undefined;
    if (dragged && event.type === "pointerup") bench.commit(dragged);
  }

  sheet.addEventListener("pointerdown", press, { signal });
  sheet.addEventListener("pointermove", move, { signal });
  sheet.addEventListener("pointerup", release, { signal });
  sheet.addEventListener("pointercancel", release, { signal });
}
