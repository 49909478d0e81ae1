/** Where each visitor's cracks go. */
import { HAND_SPREAD } from "../../body/hands.ts";
import { placeInReach, usualChest } from "../../kit/reach.ts";
import { length, NONE } from "../../physics/ball.ts";
import type { Point } from "../../physics/slide.ts";
import { chance } from "../../world/random.ts";
import { laneOf, type World } from "../../world/world.ts";
import { coverAt, crackRadius } from "./cover.ts";
import type { Crack, LeaksState } from "./state.ts";

/** Places that are tried for one that is free of bodies and other cracks. */
const TRIES = 6;

/** Units from the chest up to the top half of the head. */
const FOREHEAD = 120;

export function crackAt(world: World, slot: number, { x, y }: Point): Crack {
  const lane = laneOf(world, slot).centre;
  return { slot, lane, x: Math.round(x), y: Math.round(y), cover: NONE };
}

/** A crack at the edge of a player's reach, so that they have to move. `side` is -1 or 1. */
export function singleCrack(
  world: World,
  state: LeaksState,
  slot: number,
  id: number,
  side: number,
): Crack {
  for (let attempt = 1;; attempt++) {
    // Later tries are nearer to the level of the shoulders, where no head or hanging arm is.
    const spread = 1 - (attempt - 1) / TRIES;
    const up = 0.3 + (chance(world.seed, id, 10 + attempt * 8 + slot) * 2.4 - 1) * spread;
    const way = attempt > TRIES / 2 ? -side : side;
    const place = placeInReach(world, state.reaches, slot, way, up);
    if (attempt === TRIES || isFree(world, state, place)) return crackAt(world, slot, place);
  }
}

function isFree(world: World, { leaks }: LeaksState, place: Point): boolean {
  const room = crackRadius(world) * 3;
  const isNear = ({ x, y }: Point): boolean => length(x - place.x, y - place.y) < room;
  return coverAt(world, place, NONE) === NONE && !leaks.some(({ cracks }) => cracks.some(isNear));
}

/** Two cracks side by side, which one forearm or one pointer's hands can cover. */
export function closePair(world: World, state: LeaksState, slot: number, id: number): Crack[] {
  const outer = singleCrack(world, state, slot, id, sideOf(world, id));
  const inwards = outer.x < usualChest(world, state.reaches, slot).x ? 1 : -1;
  const inner = crackAt(world, slot, { x: outer.x + inwards * HAND_SPREAD * 2, y: outer.y });
  return inwards > 0 ? [outer, inner] : [inner, outer];
}

/** A crack for each hand, from the left. */
export function widePair(world: World, state: LeaksState, slot: number, id: number): Crack[] {
  return [-1, 1].map((side) => {
    const up = chance(world.seed, id, 3 + side) * 1.6 - 0.4;
    return crackAt(world, slot, placeInReach(world, state.reaches, slot, side, up));
  });
}

/** A crack for each hand, and one between them for the head. */
export function trio(world: World, state: LeaksState, slot: number, id: number): Crack[] {
  const [left, right] = widePair(world, state, slot, id);
  const { x, y } = usualChest(world, state.reaches, slot);
  return [left, crackAt(world, slot, { x, y: y - FOREHEAD }), right];
}

/** A crack for each of some neighbours. In narrow lanes all use one side, so that none coincide. */
export function chain(world: World, state: LeaksState, slots: number[], id: number): Crack[] {
  const { width, span } = laneOf(world, slots[0]);
  const canFace = slots.length === 2 && width > span * 1.2;
  return slots.map((slot, index) =>
    singleCrack(world, state, slot, id, canFace ? 1 - index * 2 : sideOf(world, id))
  );
}

export function sideOf(world: World, id: number): number {
  return chance(world.seed, id, 1) < 0.5 ? -1 : 1;
}
