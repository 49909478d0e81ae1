import { type Ball, NONE } from "./ball.ts";
import type { Collider } from "./collider.ts";
import type { Rig } from "./rig.ts";

/**
 * Something that happened in a tick. The physics reports these kinds:
 *
 * - `contact`: ball `id` met a limb of player `slot`, or collider `other` that they hold
 * - `bounce`: ball `id` met solid `other`, which nobody holds
 * - `collision`: ball `id` met ball `other`
 * - `enter`, `exit`: ball `id` and trigger `other`
 *
 * For the first three, `value` is the closing speed in units a second. Games add their own kinds.
 */
export interface TickEvent {
  kind: string;
  id: number;
  other: number;
  slot: number;
  /** Where. For a touch, the point on the ball's rim. */
  x: number;
  y: number;
  /** For a touch, the unit normal towards the ball. */
  nx: number;
  ny: number;
  /** When: in which tick, and from 0 at its start to 1 at its end. */
  tick: number;
  time: number;
  value: number;
}

/** All that the physics reads and writes. */
export interface Scene {
  readonly tick: number;
  readonly balls: Ball[];
  readonly colliders: Collider[];
  readonly rigs: readonly Rig[];
  readonly events: TickEvent[];
}

export function emit(scene: Scene, kind: string, details: Partial<TickEvent> = {}): void {
  scene.events.push({
    kind,
    id: details.id ?? NONE,
    other: details.other ?? NONE,
    slot: details.slot ?? NONE,
    x: details.x ?? 0,
    y: details.y ?? 0,
    nx: details.nx ?? 0,
    ny: details.ny ?? 0,
    tick: scene.tick,
    time: details.time ?? 1,
    value: details.value ?? 0,
  });
}
