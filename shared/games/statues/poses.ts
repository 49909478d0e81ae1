/** The poses that a freeze may ask for, fitted to each player's way of playing. */
import type { Pose } from "../../body/pose.ts";
import { HAND_JOINTS, hasJoint, JOINT } from "../../body/skeleton.ts";
import { placeInReach, reachesTwoPlaces, sideInReach, usualChest } from "../../kit/reach.ts";
import { NONE } from "../../physics/ball.ts";
import type { Point } from "../../physics/slide.ts";
import { laneOf, type World, type WorldState } from "../../world/world.ts";
import type { StatuesState } from "./state.ts";

export type PoseName = "up" | "wide" | "joined" | "disco";

/** One arm of a pose: raised, or held out. `side` is -1 for left and 1 for right. */
export interface Arm {
  readonly side: number;
  readonly isUp: boolean;
}

const arm = (side: number, isUp: boolean): Arm => ({ side, isUp });

/** Someone who has only one place to be is asked for the first arm. */
const ARMS = {
  up: [arm(1, true), arm(-1, true)],
  wide: [arm(1, false), arm(-1, false)],
  disco: [arm(-1, true), arm(1, false)],
};

/** Arm spans from the chest: high enough, far enough out, and near enough to level. */
const RAISED = 0.1;
const OUT = 0.21;
const LEVEL = 0.2;

/** The slot of the neighbour with whom a player joins hands in a turn, or `NONE`. */
export function partnerOf({ players }: WorldState, slot: number, turn: number): number {
  const lane = players.findIndex((player) => player.slot === slot);
  // With an odd number, the one who is left over is at each end in turn.
  const first = players.length % 2 === 1 && turn % 8 > 3 ? 1 : 0;
  return players[lane + ((lane + first) % 2 === 0 ? 1 : -1)]?.slot ?? NONE;
}

export function armsFor(
  world: WorldState,
  { reaches, turn }: StatuesState,
  slot: number,
  name: PoseName,
): readonly Arm[] {
  const partner = name === "joined" ? partnerOf(world, slot, turn) : NONE;
  const arms = partner === NONE
    ? ARMS[name === "joined" ? "wide" : name]
    : [arm(Math.sign(laneOf(world, partner).centre - laneOf(world, slot).centre), false)];
  if (reachesTwoPlaces(world, reaches, slot)) return arms;
  return [arm(sideInReach(world, reaches, slot, arms[0].side), arms[0].isUp)];
}

/** Where to show a hand for an arm of a pose. Anywhere near or beyond it will do. */
export function placeOf(world: WorldState, state: StatuesState, slot: number, arm: Arm): Point {
  const [out, up] = arm.isUp ? [0.55, 1] : [1, 0.05];
  return placeInReach(world, state.reaches, slot, arm.side * out, up);
}

/** Left and right may be swapped, and one arm may be either: people mirror what they see. */
export function isPosed(
  world: World,
  state: StatuesState,
  slot: number,
  { joints, seen }: Readonly<Pose>,
  name: PoseName,
): boolean {
  const { span } = laneOf(world, slot);
  const chest = hasJoint(seen, JOINT.spine_shoulder)
    ? { x: joints[JOINT.spine_shoulder * 2], y: joints[JOINT.spine_shoulder * 2 + 1] }
    : usualChest(world, state.reaches, slot);
  const arms = armsFor(world, state, slot, name);
  const fits = ({ side, isUp }: Arm, hand: number): boolean => {
    const out = (joints[hand * 2] - chest.x) / span;
    const up = (chest.y - joints[hand * 2 + 1]) / span;
    if (!hasJoint(seen, hand)) return false;
    if (isUp) return up >= RAISED;
    const isTowards = name === "joined" && arms.length === 1;
    return (isTowards ? out * side : Math.abs(out)) >= OUT && Math.abs(up) <= LEVEL;
  };
  return HAND_JOINTS.some((_, first) =>
    arms.every((each, index) => fits(each, HAND_JOINTS[(first + index) % 2]))
  );
}
