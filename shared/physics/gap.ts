import type { Collider } from "./collider.ts";

/** How a point lies to a shape. It is filled in place, since hot loops ask for thousands. */
export class Gap {
  /** Units from the shape's surface; negative inside. */
  distance = 0.5;
  /** The unit normal, from the shape towards the point. */
  nx = 0.5;
  ny = 0.5;
  /** Where on a segment the nearest point is, from 0 to 1. */
  along = 0.5;

  /** Measures from the segment that runs from the origin to (`ex`, `ey`). */
  toSegment(px: number, py: number, ex: number, ey: number): this {
    const squared = ex * ex + ey * ey;
    const share = squared > 1e-9 ? (px * ex + py * ey) / squared : 0;
    this.along = share < 0 ? 0 : share > 1 ? 1 : share;
    return this.toOrigin(px - ex * this.along, py - ey * this.along);
  }

  /** Measures from an upright box around the origin. */
  toBox(px: number, py: number, halfX: number, halfY: number): this {
    const outX = Math.abs(px) - halfX;
    const outY = Math.abs(py) - halfY;
    const signX = px < 0 ? -1 : 1;
    const signY = py > 0 ? 1 : -1;
    if (outX > 0 && outY > 0) return this.toOrigin(outX * signX, outY * signY);
    this.distance = Math.max(outX, outY);
    this.nx = outX > outY ? signX : 0;
    this.ny = outX > outY ? 0 : signY;
    return this;
  }

  toCollider(x: number, y: number, collider: Collider): this {
    const { halfX, halfY } = collider;
    const px = x - collider.x - collider.offsetX;
    const py = y - collider.y - collider.offsetY;
    if (collider.shape === "box") return this.#toTurnedBox(px, py, collider);
    if (collider.shape === "circle") this.toOrigin(px, py);
    else this.toSegment(px + halfX, py + halfY, halfX * 2, halfY * 2);
    this.distance -= collider.radius;
    return this;
  }

  /** Measures in the box's own frame, and turns the normal back. */
  #toTurnedBox(px: number, py: number, { halfX, halfY, cos, sin }: Collider): this {
    const { nx, ny } = this.toBox(px * cos + py * sin, py * cos - px * sin, halfX, halfY);
    this.nx = nx * cos - ny * sin;
    this.ny = nx * sin + ny * cos;
    return this;
  }

  /** A point on the origin itself has no direction from it, and is taken to lie above. */
  toOrigin(px: number, py: number): this {
    const distance = Math.sqrt(px * px + py * py);
    this.distance = distance;
    this.nx = distance > 1e-9 ? px / distance : 0;
    this.ny = distance > 1e-9 ? py / distance : -1;
    return this;
  }
}
