import { HAND_SPREAD } from "../../body/hands.ts";
import { isOnlyHands } from "../../kit/reach.ts";
import type { Point } from "../../physics/slide.ts";
import type { PostureAim } from "../../world/aim.ts";
import { chance } from "../../world/random.ts";
import { laneOf, type World } from "../../world/world.ts";
import { turnOf } from "./giant.ts";
import { armsFor, placeOf } from "./poses.ts";
import type { StatuesState } from "./state.ts";

/** Ticks for which a bot makes for each shape of its dance. */
const SHAPE_TICKS = 14;

/** Throws its hands up and down in turn, and freezes as soon as the giant stirs. */
export function aim(world: World, state: StatuesState, slot: number): PostureAim {
  const { centre, shoulderY, span } = laneOf(world, slot);
  const still = state.phase !== "dance";
  const shape = still ? -state.turn - 1 : Math.floor(world.round.elapsed / SHAPE_TICKS);
  const way = (shape + slot) % 2 === 0 ? 1 : -1;
  const isPointer = isOnlyHands(state.reaches[slot]);
  const free = (side: number): Point => ({
    x: centre + side * (0.2 + chance(world.seed, shape, slot * 2 + side) * 0.15) * span,
    y: shoulderY + side * way * 0.24 * span,
  });
  const chest = { x: centre, y: shoulderY + (still ? 0 : (way + 1) * 0.03 * span) };

  const { pose } = turnOf(state);
  const arms = still && pose ? armsFor(world, state, slot, pose) : [];
  const handOn = (side: number): Point => {
    const arm = arms.find((each) => each.side === side);
    return arm ? placeOf(world, state, slot, arm) : free(side);
  };
  if (!isPointer || arms.length > 1) return { chest, left: handOn(-1), right: handOn(1), still };
  const { x, y } = handOn(arms[0]?.side ?? 1);
  return { chest, left: { x: x - HAND_SPREAD, y }, right: { x: x + HAND_SPREAD, y }, still };
}
