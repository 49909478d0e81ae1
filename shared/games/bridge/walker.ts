import { NONE } from "../../physics/ball.ts";
import type { Walker } from "./state.ts";

/** One that is in the air at the top left, but for what `traits` says. */
export function createWalker(traits: Partial<Walker>): Walker {
  return {
    id: 0,
    runs: false,
    x: 0,
    y: 0,
    slot: NONE,
    part: NONE,
    along: 0,
    lagX: 0,
    lagY: 0,
    waited: 0,
    delay: 0,
    slip: 0,
    unseen: 0,
    carriers: 0,
    borne: false,
    caught: false,
    excused: false,
    ...traits,
  };
}

export function isFalling({ part }: Readonly<Walker>): boolean {
  return part === NONE;
}

/** Opens its umbrella, after a hop of some units up and forwards. */
export function letFall(walker: Walker, up = 0, forwards = 0): void {
  walker.slot = walker.part = NONE;
  walker.waited = walker.slip = walker.unseen = 0;
  walker.borne = false;
  walker.x += forwards;
  walker.y -= up;
  walker.lagX -= forwards;
  walker.lagY += up;
}
