import type { Collider } from "./collider.ts";
import { TICK_SECONDS } from "./tick.ts";

/** Units. Beyond any ball, and small enough that differences stay whole numbers of 32 bits. */
const FAR = 1e9;

/** The box that each collider stays in for a tick, by which most are ruled out for most balls. */
class ColliderBounds {
  /** Left, right, top and bottom for each, rounded outwards. */
  boxes = new Int32Array(0);

  measure(colliders: readonly Collider[]): void {
    if (this.boxes.length < colliders.length * 4) this.boxes = new Int32Array(colliders.length * 8);
    const { boxes } = this;
    for (let c = 0; c < colliders.length; c++) {
      const { x, y, offsetX, offsetY, halfX, halfY, vx, vy, radius } = colliders[c];
      const reachX = Math.abs(halfX) + Math.abs(vx) * TICK_SECONDS + radius + 2;
      const reachY = Math.abs(halfY) + Math.abs(vy) * TICK_SECONDS + radius + 2;
      boxes[c * 4] = Math.max(x + offsetX - reachX, -FAR);
      boxes[c * 4 + 1] = Math.min(x + offsetX + reachX, FAR);
      boxes[c * 4 + 2] = Math.max(y + offsetY - reachY, -FAR);
      boxes[c * 4 + 3] = Math.min(y + offsetY + reachY, FAR);
    }
  }
}

/** Those of the scene that is being simulated. */
export const colliderBounds = new ColliderBounds();
