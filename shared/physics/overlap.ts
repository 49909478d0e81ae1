import type { Collider } from "./collider.ts";
import { Gap } from "./gap.ts";
import { turned } from "./turn.ts";

const gap = new Gap();

/** Whether a circle overlaps a collider. Exact, corners included; touching counts. */
export function overlapsCircle(collider: Collider, x: number, y: number, radius: number): boolean {
  return gap.toCollider(x, y, collider).distance <= radius;
}

/** Whether two colliders of any shapes overlap. Exact; touching counts. */
export function overlaps(a: Collider, b: Collider): boolean {
  const ax = a.x + a.offsetX;
  const ay = a.y + a.offsetY;
  const bx = b.x + b.offsetX;
  const by = b.y + b.offsetY;
  if (a.shape === "circle") return overlapsCircle(b, ax, ay, a.radius);
  if (b.shape === "circle") return overlapsCircle(a, bx, by, b.radius);
  // Two convex outlines that don't cross are nearest at a corner or an end of one of them.
  return coresCross(a, b, bx - ax, by - ay) || cornerReaches(a, b) || cornerReaches(b, a);
}

/** Whether the shapes overlap with their rounding left off: no axis of either parts them. */
function coresCross(a: Collider, b: Collider, dx: number, dy: number): boolean {
  const parts = (x: number, y: number): boolean =>
    Math.abs(dx * x + dy * y) > extent(a, x, y) + extent(b, x, y);
  const partedBy = ({ shape, halfX, halfY, cos, sin }: Collider): boolean =>
    shape === "box"
      ? parts(cos, sin) || parts(-sin, cos)
      : parts(-halfY, halfX) || parts(1, 0) || parts(0, 1);
  return !partedBy(a) && !partedBy(b);
}

/** How far a shape reaches from its centre along a direction, with its rounding left off. */
export function extent({ shape, halfX, halfY, cos, sin }: Collider, x: number, y: number): number {
  return shape === "box"
    ? Math.abs(halfX * (x * cos + y * sin)) + Math.abs(halfY * (y * cos - x * sin))
    : Math.abs(halfX * x + halfY * y);
}

function cornerReaches(from: Collider, to: Collider): boolean {
  const x = from.x + from.offsetX;
  const y = from.y + from.offsetY;
  const reaches = (signX: number, signY: number): boolean => {
    const upright = { x: from.halfX * signX, y: from.halfY * signY };
    const corner = from.shape === "box" ? turned(upright.x, upright.y, from) : upright;
    return overlapsCircle(to, x + corner.x, y + corner.y, from.radius);
  };
  return reaches(1, 1) || reaches(-1, -1) ||
    (from.shape === "box" && (reaches(1, -1) || reaches(-1, 1)));
}
