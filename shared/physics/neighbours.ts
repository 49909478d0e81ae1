import type { Ball } from "./ball.ts";
import { TICK_SECONDS } from "./tick.ts";

/**
 * Finds the pairs of balls whose ways through a tick come close, by sorting them from left to
 * right. The order is total, so the pairs come out alike whatever it was used for before.
 */
export class Neighbours {
  /** Two ball indices for each pair. */
  readonly pairs: number[] = [];
  #order = new Int32Array(0);
  #ordered = 0;
  /** Left, right, top and bottom for each ball. */
  #bounds = new Float64Array(0);

  /** Fills `pairs`, and returns how many of its entries are in use. */
  find(balls: readonly Ball[]): number {
    this.#measure(balls);
    this.#sort(balls.length);
    const order = this.#order;
    const bounds = this.#bounds;
    let used = 0;
    for (let i = 0; i < balls.length; i++) {
      const a = order[i] * 4;
      const right = bounds[a + 1];
      const top = bounds[a + 2];
      const bottom = bounds[a + 3];
      for (let j = i + 1; j < balls.length; j++) {
        const b = order[j] * 4;
        if (bounds[b] > right) break;
        if (bounds[b + 2] > bottom || bounds[b + 3] < top) continue;
        this.pairs[used++] = order[i];
        this.pairs[used++] = order[j];
      }
    }
    return used;
  }

  #measure(balls: readonly Ball[]): void {
    if (this.#order.length < balls.length) {
      this.#order = new Int32Array(balls.length * 2);
      this.#bounds = new Float64Array(balls.length * 8);
    }
    const bounds = this.#bounds;
    for (let i = 0; i < balls.length; i++) {
      const { x, y, vx, vy, radius, ghost, hitsBalls } = balls[i];
      const halfX = vx * TICK_SECONDS / 2;
      const halfY = vy * TICK_SECONDS / 2;
      const reachX = Math.abs(halfX) + radius;
      const reachY = Math.abs(halfY) + radius;
      const aloof = ghost || !hitsBalls;
      bounds[i * 4] = aloof ? Infinity : x + halfX - reachX;
      bounds[i * 4 + 1] = aloof ? -Infinity : x + halfX + reachX;
      bounds[i * 4 + 2] = y + halfY - reachY;
      bounds[i * 4 + 3] = y + halfY + reachY;
    }
  }

  /** An insertion sort, since the last tick's order is nearly right. */
  #sort(count: number): void {
    const order = this.#order;
    const bounds = this.#bounds;
    if (this.#ordered !== count) { for (let i = 0; i < count; i++) order[i] = i; }
    this.#ordered = count;
    for (let i = 1; i < count; i++) {
      const ball = order[i];
      const left = bounds[ball * 4];
      let j = i;
      for (; j > 0; j--) {
        const before = bounds[order[j - 1] * 4];
        if (before < left || (before === left && order[j - 1] < ball)) break;
        order[j] = order[j - 1];
      }
      order[j] = ball;
    }
  }
}
