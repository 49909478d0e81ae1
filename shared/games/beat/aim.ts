import { isOnlyHands, usualChest } from "../../kit/reach.ts";
import type { Point } from "../../physics/slide.ts";
import type { Aim, PostureAim } from "../../world/aim.ts";
import { laneOf, type World } from "../../world/world.ts";
import { partnerOf } from "./placing.ts";
import type { BeatState } from "./state.ts";

/** Ticks before a note's end at which a bot looks to the next. Its hand leaves a reaction later. */
const LOOK_ON = 8;

/** A body has each hand on the next note of its side. A pointer goes to the next of all. */
export function aim(world: World, state: BeatState, slot: number): Aim | PostureAim | undefined {
  const coming = state.notes.filter((note) =>
    note.slot === slot && note.due + note.hold - LOOK_ON > world.round.elapsed
  );
  if (coming.length === 0) return undefined;
  const [next] = coming;
  if (isOnlyHands(state.reaches[slot]) && partnerOf(coming, next) === undefined) {
    return { x: next.x, y: next.y };
  }
  const { centre, shoulderY, span } = laneOf(world, slot);
  const middle = usualChest(world, state.reaches, slot).x;
  const handOn = (side: number): Point =>
    coming.find(({ x }) => (x - middle) * side > 0) ??
      { x: centre + side * 0.2 * span, y: shoulderY + 0.25 * span };
  return { chest: { x: centre, y: shoulderY }, left: handOn(-1), right: handOn(1) };
}
