import { NONE } from "./ball.ts";
import type { Collider } from "./collider.ts";
import { colliderBounds } from "./collider_bounds.ts";
import { hasLink, type Link, type Motion, type Rig } from "./rig.ts";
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

/** Units around a path's box, so that rounding can't rule out a surface that it only grazes. */
const MARGIN = 1;

/** The box around the path that is being looked along. */
const swept = { left: 0.5, right: 0.5, top: 0.5, bottom: 0.5 };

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
    enclose(path);
    const { rigs, colliders } = scene;
    for (let r = 0; r < rigs.length; r++) this.#tryRig(path, rigs[r], slipping);
    this.triggerCount = 0;
    for (let c = 0; c < colliders.length; c++) {
      if (isClear(colliderBounds.boxes, c)) continue;
      if (colliders[c].solid) this.#trySolid(path, colliders[c]);
      else this.triggers[this.triggerCount++] = c;
    }
    return this.time !== NEVER;
  }

  #tryRig(path: Path, rig: Rig, slipping: boolean): void {
    const { motion, parts } = rig;
    if (!motion || isClear(motion.bounds, parts.length)) return;
    for (let p = 0; p < parts.length; p++) {
      if (isClear(motion.bounds, p)) continue;
      for (const link of parts[p]) {
        if (!hasLink(motion, link) || isLinkClear(motion, link)) continue;
        this.#tryLink(path, rig, link, slipping);
      }
    }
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

function enclose({ x, y, dx, dy, from, to, radius }: Path): void {
  const endX = x + dx * (to - from);
  const endY = y + dy * (to - from);
  swept.left = Math.min(x, endX) - radius - MARGIN;
  swept.right = Math.max(x, endX) + radius + MARGIN;
  swept.top = Math.min(y, endY) - radius - MARGIN;
  swept.bottom = Math.max(y, endY) + radius + MARGIN;
}

/** Whether the path is clear of one box in a list of left, right, top and bottom for each. */
function isClear(boxes: Int16Array, index: number): boolean {
  const at = index * 4;
  return boxes[at] > swept.right || boxes[at + 1] < swept.left ||
    boxes[at + 2] > swept.bottom || boxes[at + 3] < swept.top;
}

/** Whether a link stays to one side of the path throughout a motion. */
function isLinkClear({ from, to }: Motion, link: Link): boolean {
  const a = link.from * 2;
  const b = link.to * 2;
  return Math.min(from[a + 1], from[b + 1], to[a + 1], to[b + 1]) - link.radius > swept.bottom ||
    Math.max(from[a + 1], from[b + 1], to[a + 1], to[b + 1]) + link.radius < swept.top ||
    Math.min(from[a], from[b], to[a], to[b]) - link.radius > swept.right ||
    Math.max(from[a], from[b], to[a], to[b]) + link.radius < swept.left;
}

/** A vector given at a link's two ends, taken at the touch and along its normal. */
function outwards(vectors: Int16Array, a: number, b: number): number {
  return (vectors[a] + (vectors[b] - vectors[a]) * gap.along) * gap.nx +
    (vectors[a + 1] + (vectors[b + 1] - vectors[a + 1]) * gap.along) * gap.ny;
}
