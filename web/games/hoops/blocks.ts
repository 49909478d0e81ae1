import type { DrawnCollider } from "../../net/view.ts";
import type { Brush } from "../../render/canvas/brush.ts";

/** Units. */
const BORDER = 6;
const BAR_GAP = 28;

/** A block that balls pass through is this opaque. */
const TRIGGER_OPACITY = 0.45;

/** Fills a collider's very shape, with a border, and with bars across it if it is a gate. */
export function drawBlock(
  brush: Brush,
  { x, y, collider }: DrawnCollider,
  border: string,
  inner: string,
  barred = false,
): void {
  const { context } = brush;
  const { kind, shape, solid, halfX, halfY, radius, cos, sin } = collider;
  context.save();
  context.transform(cos, sin, -sin, cos, x, y);
  if (!solid && kind !== "switch") context.globalAlpha *= TRIGGER_OPACITY;
  if (shape === "box") {
    brush.box(0, 0, halfX * 2, halfY * 2, 8, border);
    const hasInside = Math.min(halfX, halfY) > BORDER;
    if (hasInside) brush.box(0, 0, (halfX - BORDER) * 2, (halfY - BORDER) * 2, 4, inner);
  } else {
    brush.disc(0, 0, radius, border);
    brush.disc(0, 0, radius - BORDER, inner);
  }
  if (barred) {
    const end = halfY - BORDER;
    for (let bar = 24 - halfX; bar < halfX - 12; bar += BAR_GAP) {
      brush.capsule(bar - 6, end, bar + 6, -end, 3, border);
    }
  }
  context.restore();
}
