/** What a walker can stand on: ledges, limbs and planks, each as a line with a thickness. */
import { HAND_REACH } from "../../body/hands.ts";
import type { Pose } from "../../body/pose.ts";
import { HANDS_ONLY, hasJoint, JOINT } from "../../body/skeleton.ts";
import { poseOf } from "../../kit/poses.ts";
import { length, NONE } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import { laneOf, type World } from "../../world/world.ts";
import type { BridgeState } from "./state.ts";

export class Footing {
  slot = NONE;
  part = NONE;
  exists = false;
  /** Units: one end of its middle line, the way to the other, and how far its top is above that. */
  x = 0.5;
  y = 0.5;
  dx = 0.5;
  dy = 0.5;
  depth = 0.5;

  get length(): number {
    return Math.max(1, length(this.dx, this.dy));
  }

  get isSteep(): boolean {
    return Math.abs(this.dy) > Math.abs(this.dx) * STEEPEST;
  }

  xAt(along: number): number {
    return this.x + this.dx * along;
  }

  topAt(along: number): number {
    return this.y + this.dy * along - this.depth;
  }

  lay(x: number, y: number, dx: number, dy: number, depth: number): true {
    this.x = x;
    this.y = y;
    this.dx = dx;
    this.dy = dy;
    this.depth = depth;
    return this.exists = true;
  }
}

/** The rise over the run that can still be walked: 45 degrees. */
const STEEPEST = 1;

/** Each limb's joints. A forearm runs on to the furthest joint of its hand that is seen. */
const LIMBS = [
  [JOINT.l_shoulder, JOINT.l_elbow],
  [JOINT.l_elbow, JOINT.l_hand_tip, JOINT.l_hand, JOINT.l_wrist],
  [JOINT.r_shoulder, JOINT.r_elbow],
  [JOINT.r_elbow, JOINT.r_hand_tip, JOINT.r_hand, JOINT.r_wrist],
  [JOINT.l_hip, JOINT.l_knee],
  [JOINT.l_knee, JOINT.l_ankle],
  [JOINT.r_hip, JOINT.r_knee],
  [JOINT.r_knee, JOINT.r_ankle],
  [JOINT.l_shoulder, JOINT.r_shoulder],
];

/** Below `shoulders`, each even part meets the next at an elbow or a knee. */
export const PART = { shoulders: 8, plank: 9 };
const PARTS = PART.plank + 1;

/** Units from the middle of a limb to its top. A plank lies on the hands. */
const LIMB_DEPTH = 20;
export const PLANK_DEPTH = 34;

/** Arm spans from a plank's middle to its ends: the least, and the most that two fingers draw out. */
export const PLANK_HALF = { least: 0.28, most: 0.48 };

/** Lays a footing along one part of a body, and says whether that is seen. */
export function readPart(
  footing: Footing,
  pose: Readonly<Pose>,
  part: number,
  span: number,
  plankHand: number,
): boolean {
  footing.exists = false;
  if (part === PART.plank) return readPlank(footing, pose, span, plankHand);
  const { joints, seen } = pose;
  const limb = LIMBS[part];
  if (!hasJoint(seen, limb[0])) return false;
  const x = joints[limb[0] * 2], y = joints[limb[0] * 2 + 1];
  for (let end = 1; end < limb.length; end++) {
    if (!hasJoint(seen, limb[end])) continue;
    return footing.lay(x, y, joints[limb[end] * 2] - x, joints[limb[end] * 2 + 1] - y, LIMB_DEPTH);
  }
  return false;
}

function readPlank(footing: Footing, pose: Readonly<Pose>, span: number, hand: number): boolean {
  const { joints, seen } = pose;
  const least = PLANK_HALF.least * span;
  if (seen & ~HANDS_ONLY) {
    return hand !== NONE && hasJoint(seen, hand) &&
      footing.lay(joints[hand * 2] - least, joints[hand * 2 + 1], least * 2, 0, PLANK_DEPTH);
  }
  if (!hasJoint(seen, JOINT.l_hand) || !hasJoint(seen, JOINT.r_hand)) return false;
  const x = joints[JOINT.l_hand * 2], y = joints[JOINT.l_hand * 2 + 1];
  const dx = joints[JOINT.r_hand * 2] - x, dy = joints[JOINT.r_hand * 2 + 1] - y;
  const apart = length(dx, dy);
  const half = clamp(apart / 2 + HAND_REACH, least, PLANK_HALF.most * span);
  const halfX = apart > 0 ? dx / apart * half : half, halfY = apart > 0 ? dy / apart * half : 0;
  return footing.lay(x + dx / 2 - halfX, y + dy / 2 - halfY, halfX * 2, halfY * 2, PLANK_DEPTH);
}

// Scratch space, shared by every world. `readFootings` fills it afresh.
const footings = Array.from({ length: MAX_PLAYERS * PARTS + MAX_PLAYERS + 1 }, () => new Footing());

/** The footing of a slot and a part as last read, whether or not it `exists`. */
export function footingAt(slot: number, part: number): Footing {
  return footings[(slot === NONE ? MAX_PLAYERS : slot) * PARTS + part];
}

/** Every footing as of this tick. The next call overwrites them. */
export function readFootings(world: World, { ledges, bearers }: BridgeState): readonly Footing[] {
  for (const footing of footings) footing.exists = false;
  for (let part = 0; part < ledges.length; part++) {
    const { left, right, y, sunk } = ledges[part];
    const footing = footingAt(NONE, part);
    footing.part = part;
    if (!sunk) footing.lay(left, y, right - left, 0, 0);
  }
  for (const { slot } of world.players) {
    const pose = poseOf(world, slot);
    const { span } = laneOf(world, slot);
    for (let part = 0; pose && part < PARTS; part++) {
      const footing = footingAt(slot, part);
      footing.slot = slot;
      footing.part = part;
      readPart(footing, pose, part, span, bearers[slot].hand);
    }
  }
  return footings;
}
