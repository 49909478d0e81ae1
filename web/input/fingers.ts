import { HAND_SPREAD } from "../../shared/body/hands.ts";
import { GRIP_LEFT, GRIP_RIGHT } from "../../shared/body/pose.ts";
import type { Point } from "../../shared/physics/slide.ts";

/**
 * Units a second. A tap far away makes the hands dash there and strike what is on their way. Any
 * faster and the world would take them for a tracking jump, which strikes nothing.
 */
const DASH_SPEED = 8000;

interface Hand extends Point {
  readonly goal: Point;
  /** The finger or button that holds it down. */
  pointer: number | undefined;
  gripping: boolean;
}

/** Moves two hands by fingers or a mouse: one pointer leads both, and two lead one each. */
export class Fingers {
  readonly left = createHand();
  readonly right = createHand();

  get pressed(): boolean {
    return this.left.pointer !== undefined;
  }

  /** Puts both hands around a point at once. */
  rest(x: number, y: number): void {
    this.#aimBoth(x, y);
    for (const hand of [this.left, this.right]) Object.assign(hand, hand.goal);
  }

  press(pointer: number, x: number, y: number): void {
    const { left, right } = this;
    if (left.pointer === undefined) {
      left.pointer = right.pointer = pointer;
    } else if (left.pointer === right.pointer) {
      const firstX = left.goal.x + HAND_SPREAD;
      const [second, first] = x < firstX ? [left, right] : [right, left];
      first.goal.x = firstX;
      second.pointer = pointer;
      second.gripping = false;
    }
    this.move(pointer, x, y);
  }

  /** Also for a mouse with no button down. A third finger moves nothing. */
  move(pointer: number, x: number, y: number): void {
    const { left, right } = this;
    if (left.pointer === right.pointer) {
      if (left.pointer === undefined || left.pointer === pointer) this.#aimBoth(x, y);
      return;
    }
    for (const hand of [left, right]) {
      if (hand.pointer === pointer) Object.assign(hand.goal, { x, y });
    }
  }

  lift(pointer: number): void {
    const { left, right } = this;
    if (left.pointer !== pointer && right.pointer !== pointer) return;
    if (left.pointer === right.pointer) return this.release();
    const [lifted, held] = left.pointer === pointer ? [left, right] : [right, left];
    lifted.pointer = held.pointer;
    lifted.gripping = false;
    this.#aimBoth(held.goal.x, held.goal.y);
  }

  release(): void {
    for (const hand of [this.left, this.right]) {
      hand.pointer = undefined;
      hand.gripping = false;
    }
  }

  /** Moves the hands on, and gives their grip. */
  advance(seconds: number): number {
    chase(this.left, DASH_SPEED * seconds);
    chase(this.right, DASH_SPEED * seconds);
    return (this.left.gripping ? GRIP_LEFT : 0) | (this.right.gripping ? GRIP_RIGHT : 0);
  }

  #aimBoth(x: number, y: number): void {
    this.left.goal.x = x - HAND_SPREAD;
    this.right.goal.x = x + HAND_SPREAD;
    this.left.goal.y = this.right.goal.y = y;
  }
}

function createHand(): Hand {
  return { x: 0, y: 0, goal: { x: 0, y: 0 }, pointer: undefined, gripping: false };
}

/** A hand closes only once it is under its finger, so that it grabs nothing on the way there. */
function chase(hand: Hand, reach: number): void {
  const distance = Math.hypot(hand.goal.x - hand.x, hand.goal.y - hand.y);
  const share = distance <= reach ? 1 : reach / distance;
  hand.x += (hand.goal.x - hand.x) * share;
  hand.y += (hand.goal.y - hand.y) * share;
  if (share === 1 && hand.pointer !== undefined) hand.gripping = true;
}
