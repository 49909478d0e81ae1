import { HAND_REACH } from "../../shared/body/hands.ts";
import { clamp } from "../../shared/physics/clamp.ts";
import type { Collider } from "../../shared/physics/collider.ts";
import { type Point, slide } from "../../shared/physics/slide.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../shared/world/arena.ts";

/** By `KeyboardEvent.code`, so that WASD is the same four keys on every layout. */
// deno-fmt-ignore
const DIRECTIONS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
  KeyA: [-1, 0], KeyD: [1, 0], KeyW: [0, -1], KeyS: [0, 1],
};
const BAT_KEY = "Space";

/** Units a second. Across the arena in a little over a second. */
const TOP_SPEED = 1600;
/** Seconds to reach top speed, so that a tap on a key is a small step. */
const RUN_UP = 0.16;
/** Units and seconds of a bat: up and down again, about as fast as a good swing of the arm. */
const BAT_HEIGHT = 150;
const BAT_SECONDS = 0.26;

export function isMovementKey(code: string): boolean {
  return code in DIRECTIONS;
}

export function isBatKey(code: string): boolean {
  return code === BAT_KEY;
}

/** Moves a point by the keys. Solids stop it, and it slides along them. */
export class Keys implements Point {
  x = 0;
  y = 0;
  readonly #held = new Set<string>();
  #speed = 0;
  /** Seconds into a bat. */
  #bat = BAT_SECONDS;

  get moving(): boolean {
    return this.#held.size > 0;
  }

  press(code: string): void {
    if (isMovementKey(code)) this.#held.add(code);
    else if (isBatKey(code) && this.#bat >= BAT_SECONDS) this.#bat = 0;
  }

  lift(code: string): void {
    this.#held.delete(code);
  }

  release(): void {
    this.#held.clear();
  }

  advance(seconds: number, solids: readonly Collider[]): void {
    let right = 0;
    let down = 0;
    for (const code of this.#held) {
      right += DIRECTIONS[code][0];
      down += DIRECTIONS[code][1];
    }
    const length = Math.hypot(right, down);
    this.#speed = length ? Math.min(TOP_SPEED, this.#speed + TOP_SPEED * seconds / RUN_UP) : 0;
    const stride = length ? this.#speed * seconds / length : 0;

    const before = batHeight(this.#bat);
    this.#bat = Math.min(BAT_SECONDS, this.#bat + seconds);
    slide(this, HAND_REACH, right * stride, down * stride + before - batHeight(this.#bat), solids);
    this.x = clamp(this.x, 0, ARENA_WIDTH);
    this.y = clamp(this.y, 0, ARENA_HEIGHT);
  }
}

function batHeight(seconds: number): number {
  return BAT_HEIGHT * Math.sin(Math.PI * seconds / BAT_SECONDS);
}
