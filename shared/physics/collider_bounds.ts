import { clamp } from "./clamp.ts";
import type { Collider } from "./collider.ts";
import { extent } from "./overlap.ts";
import { TICK_SECONDS } from "./tick.ts";

/** Units. Beyond any ball, and within the 16 bits that a box's sides have, as a body's do. */
const FAR = 32_000;

/** The box that each collider stays in for a tick, by which most are ruled out for most balls. */
class ColliderBounds {
  /** Left, right, top and bottom for each, rounded outwards. */
  boxes = new Int16Array(0);

  measure(colliders: readonly Collider[]): void {
    if (this.boxes.length < colliders.length * 4) this.boxes = new Int16Array(colliders.length * 8);
    const { boxes } = this;
    for (let c = 0; c < colliders.length; c++) {
      const { x, y, offsetX, offsetY, vx, vy, radius } = colliders[c];
      const reachX = extent(colliders[c], 1, 0) + Math.abs(vx) * TICK_SECONDS + radius + 2;
      const reachY = extent(colliders[c], 0, 1) + Math.abs(vy) * TICK_SECONDS + radius + 2;
      boxes[c * 4] = clamp(x + offsetX - reachX, -FAR, FAR);
      boxes[c * 4 + 1] = clamp(x + offsetX + reachX, -FAR, FAR);
      boxes[c * 4 + 2] = clamp(y + offsetY - reachY, -FAR, FAR);
      boxes[c * 4 + 3] = clamp(y + offsetY + reachY, -FAR, FAR);
    }
  }
}

/** Those of the scene that is being simulated. */
export const colliderBounds = new ColliderBounds();
