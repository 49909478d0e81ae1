/** Cuts each hole for its player's way of playing. */
import { HAND_SPREAD } from "../../body/hands.ts";
import {
  isOnlyHands,
  placeInReach,
  type Reaches,
  reachesTwoPlaces,
  showsLegs,
  sideInReach,
  usualChest,
} from "../../kit/reach.ts";
import { clamp } from "../../physics/clamp.ts";
import type { Point } from "../../physics/slide.ts";
import { ARENA_WIDTH } from "../../world/arena.ts";
import { laneOf, type WorldState } from "../../world/world.ts";
import { partIn, type Shape, SHAPES, type WallKind } from "./shapes.ts";
import { type Hole, UNSEEN } from "./state.ts";

/** Units that a hand's place keeps from the arena's sides. */
const MARGIN = 30;

export function createHole(
  world: WorldState,
  reaches: Reaches,
  kind: WallKind,
  lane: number,
): Hole {
  const { slot } = world.players[lane];
  const hole: Hole = {
    slot,
    ...partIn(kind, world, lane),
    cut: "standing",
    homeX: 0,
    chest: { x: 0, y: 0 },
    left: null,
    right: null,
    fit: UNSEEN,
    best: UNSEEN,
    found: false,
  };
  moveHome(world, reaches, hole);
  cutHole(world, reaches, hole);
  return hole;
}

/** Puts a hole where its player usually stands, within their lane. */
export function moveHome(world: WorldState, reaches: Reaches, hole: Hole): void {
  const { centre, width } = laneOf(world, hole.slot);
  const { x } = usualChest(world, reaches, hole.slot);
  hole.homeX = Math.round(clamp(x, centre - width / 2, centre + width / 2));
}

/** Sets a hole's places by its shape, and by the reach and the limbs that its player has shown. */
export function cutHole(world: WorldState, reaches: Reaches, hole: Hole): void {
  const { slot, way } = hole;
  const { left, right, lean = 0, duck = 0 }: Shape = SHAPES[hole.shape];
  const { span, shoulderY, width } = laneOf(world, slot);
  const reach = reaches[slot];
  const usual = usualChest(world, reaches, slot);
  hole.cut = isOnlyHands(reach) ? "hands" : showsLegs(reach) ? "standing" : "seated";
  const chest = hole.chest = {
    x: Math.round(hole.homeX + lean * way * span),
    y: Math.round(shoulderY + (hole.cut === "standing" ? duck * span : 0)),
  };
  // A hand stops at the lane's edge, where it meets a neighbour's.
  const place = ([out, up]: Shape["left"], side: number): Point => {
    const { x, y } = placeInReach(world, reaches, slot, out * side, up);
    const aside = clamp(x - usual.x, -width / 2, width / 2);
    return {
      x: Math.round(clamp(chest.x + aside, MARGIN, ARENA_WIDTH - MARGIN)),
      y: Math.round(chest.y + y - usual.y),
    };
  };

  if (reachesTwoPlaces(world, reaches, slot)) {
    hole.left = place(way > 0 ? left : right, way);
    hole.right = place(way > 0 ? right : left, way);
  } else if (hole.cut === "hands") {
    const { x, y } = place(right, way);
    hole.left = { x: x - HAND_SPREAD, y };
    hole.right = { x: x + HAND_SPREAD, y };
  } else {
    const side = sideInReach(world, reaches, slot, way);
    hole.left = side < 0 ? place(right, side) : null;
    hole.right = side > 0 ? place(right, side) : null;
  }
}
