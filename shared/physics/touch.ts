import { NONE } from "./ball.ts";
import type { Collider } from "./collider.ts";
import { colliderBounds } from "./collider_bounds.ts";
import type { Link, Rig } from "./rig.ts";
import type { Scene } from "./scene.ts";
import {
  gap,
  measureCollider,
  measureLink,
  NEVER,
  type Path,
  sweepCollider,
  sweepLink,
} from "./sweep.ts";
import { TICK_SECONDS } from "./tick.ts";

/** A limb this far into a ball, as a share of its radius, appeared there and must not strike it. */
const BURIED = 0.5;

/** The first surface that a ball's path runs into, and the deepest that it starts inside. */
export class Touch {
  time = 0.5;
  /** The unit normal, towards the ball. */
  nx = 0.5;
  ny = 0.5;
  /** Units a tick at which the surface really advances along the normal. */
  advance = 0.5;
  /** Units a second along the normal with which it strikes. */
  strike = 0.5;
  bounciness = 0.5;
  slot = NONE;
  collider = NONE;

  depth = 0.5;
  outX = 0.5;
  outY = 0.5;
  /** Whether the path starts inside any limb. */
  inLimb = false;
  /** The first `triggerCount` are the places, among the colliders, of the triggers near the path. */
  readonly triggers: number[] = [];
  triggerCount = 0;

  /** Looks along a path, and says whether it meets anything. Limbs don't stop a slipping ball. */
  find(path: Path, scene: Scene, slipping: boolean): boolean {
    this.time = NEVER;
    this.depth = 0;
    this.inLimb = false;
    const endX = path.x + path.dx * (path.to - path.from);
    const endY = path.y + path.dy * (path.to - path.from);
    // Whole numbers, rounded outwards, so that they compare cheaply with joints.
    const minX = (Math.min(path.x, endX) - path.radius | 0) - 1;
    const maxX = (Math.max(path.x, endX) + path.radius | 0) + 1;
    const minY = (Math.min(path.y, endY) - path.radius | 0) - 1;
    const maxY = (Math.max(path.y, endY) + path.radius | 0) + 1;

    const { rigs, colliders } = scene;
    for (let r = 0; r < rigs.length; r++) {
      const rig = rigs[r];
      const { motion, parts } = rig;
      if (!motion || isClear(motion.bounds, parts.length, minX, maxX, minY, maxY)) continue;
      const { seen, from, to, bounds } = motion;
      for (let p = 0; p < parts.length; p++) {
        if (isClear(bounds, p, minX, maxX, minY, maxY)) continue;
        const links = parts[p];
        for (let l = 0; l < links.length; l++) {
          const link = links[l];
          const a = link.from * 2;
          const b = link.to * 2;
          if (misses(from, to, a + 1, b + 1, minY - link.radius, maxY + link.radius)) continue;
          if (misses(from, to, a, b, minX - link.radius, maxX + link.radius)) continue;
          if (seen >> link.from & seen >> link.to & 1) this.#tryLink(path, rig, link, slipping);
        }
      }
    }
    const { boxes } = colliderBounds;
    this.triggerCount = 0;
    for (let c = 0; c < colliders.length; c++) {
      const at = c * 4;
      const apartX = maxX - boxes[at] | boxes[at + 1] - minX;
      if ((apartX | maxY - boxes[at + 2] | boxes[at + 3] - minY) < 0) continue;
      if (colliders[c].solid) this.#trySolid(path, colliders[c]);
      else this.triggers[this.triggerCount++] = c;
    }
    return this.time !== NEVER;
  }

  #tryLink(path: Path, rig: Rig, link: Link, slipping: boolean): void {
    const depth = -measureLink(path, rig, link, path.from).distance;
    if (depth > 0) this.inLimb = true;
    this.#noteDepth(depth);
    if (slipping || depth > path.radius * BURIED) return;
    const time = sweepLink(path, rig, link, Math.min(path.to, this.time));
    if (time === NEVER) return;
    const a = link.from * 2;
    const b = link.to * 2;
    this.#note(time, rig.slot, NONE, 1);
    const { from, to, stride } = rig.motion!;
    this.advance = (outwards(to, a, b) - outwards(from, a, b)) * rig.pace;
    this.strike = outwards(stride, a, b) * rig.swing;
  }

  #trySolid(path: Path, solid: Collider): void {
    this.#noteDepth(-measureCollider(path, solid, path.from).distance);
    const time = sweepCollider(path, solid, Math.min(path.to, this.time));
    if (time === NEVER) return;
    this.#note(time, solid.holder, solid.id, solid.bounciness);
    this.strike = solid.vx * gap.nx + solid.vy * gap.ny;
    this.advance = this.strike * TICK_SECONDS;
  }

  #note(time: number, slot: number, collider: number, bounciness: number): void {
    this.time = time;
    this.nx = gap.nx;
    this.ny = gap.ny;
    this.slot = slot;
    this.collider = collider;
    this.bounciness = bounciness;
  }

  #noteDepth(depth: number): void {
    if (depth <= this.depth) return;
    this.depth = depth;
    this.outX = gap.nx;
    this.outY = gap.ny;
  }
}

/** Whether one of a motion's boxes is clear of a box: whether any of four differences is negative. */
function isClear(
  bounds: Int16Array,
  box: number,
  minX: number,
  maxX: number,
  minY: number,
  maxY: number,
): boolean {
  const at = box * 4;
  return (maxX - bounds[at] | bounds[at + 1] - minX | maxY - bounds[at + 2] |
    bounds[at + 3] - minY) < 0;
}

/** Whether two coordinates both stay on one side of a range throughout a motion. */
function misses(
  start: Int16Array,
  end: Int16Array,
  a: number,
  b: number,
  low: number,
  high: number,
): boolean {
  const below = start[a] - low & start[b] - low & end[a] - low & end[b] - low;
  const above = high - start[a] & high - start[b] & high - end[a] & high - end[b];
  return (below | above) < 0;
}

/** A vector given at a link's two ends, taken at the touch and along its normal. */
function outwards(vectors: Int16Array, a: number, b: number): number {
  return (vectors[a] + (vectors[b] - vectors[a]) * gap.along) * gap.nx +
    (vectors[a + 1] + (vectors[b + 1] - vectors[a + 1]) * gap.along) * gap.ny;
}
