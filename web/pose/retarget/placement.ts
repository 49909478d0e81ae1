import type { Pose } from "../../../shared/body/pose.ts";
import {
  HAND_JOINTS,
  hasJoint,
  JOINT,
  JOINT_COUNT,
  SEGMENTS,
} from "../../../shared/body/skeleton.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { ARENA_WIDTH, type Lane } from "../../../shared/world/arena.ts";
import { distance, followShare, type Point, type Size } from "../landmarks.ts";
import type { PictureTransform } from "../tracker_options.ts";
import { jointDistance, jointOf, scaleBone } from "./joints.ts";
import { closeness, Stance } from "./stance.ts";

/** Arm spans by which a full step takes the chest past the lane's edge. */
const OVERSTEP = 0.15;

/** Arm spans between the chest and the arena's side, at which a lowered arm still covers the gap. */
const WALL_GAP = 0.15;

/** Arm spans between the shoulders, under which someone stands side-on, with all limbs to one side. */
const SIDE_ON = 0.12;

/** Units a second. The body slides no faster than a brisk swing, even to a new lane. */
const TOP_SLIDE = 2400;

/** Units. A lean is much enlarged, and so is its noise; slides below this size are damped. */
const SLIDE_NOISE = 14;

/** Milliseconds in which the body follows the pull of the hands, so that it makes no jump. */
const PULL_MS = 150;

/** The share of its limit to which a segment is cut, which leaves room for rounding on the wire. */
const LENGTH_MARGIN = 0.95;

/** The most by which a hand's distance from the chest is enlarged at the picture's edge. */
const MOST_STRETCH = 2.4;

/** Arm spans from the chest to a palm, with the arm out to the side or up. */
const REACH = 0.45;

const HAND = ["wrist", "hand", "hand_tip", "thumb"] as const;

/** Puts one person in their lane, mirrored, at the lane's size. */
export class Placement {
  /** From the picture to the arena, as of the last frame. */
  transform: PictureTransform | null = null;
  readonly #stance: Stance;
  #chestX: number | null = null;
  #pull = 0;
  /** Units that a side-on player's limbs need, to the screen's left of the chest and to its right. */
  readonly #room = { left: 0, right: 0 };

  constructor(sharesCamera: boolean) {
    this.#stance = new Stance(sharesCamera);
  }

  /** Writes `body`, which is in pixels and has an arm span of `span`, into `pose`. */
  place(
    pose: Pose,
    body: Pose,
    picture: Size,
    span: number,
    lane: Lane,
    elapsedMs: number,
  ): void {
    const chest = jointOf(body, JOINT.spine_shoulder);
    const near = closeness(picture, span);
    this.#stance.update(chest, picture, span, elapsedMs);
    this.#pull += (near * handsPull(body, picture) - this.#pull) * followShare(elapsedMs, PULL_MS);

    const scale = lane.span / span;
    this.#measureRoom(body, span, scale, elapsedMs);
    const x = this.#slide(lane, elapsedMs) + chest.x * scale;
    const y = lane.shoulderY - this.#stance.rise * lane.span - chest.y * scale;
    this.transform = { x, y, scale, ...picture };
    for (let joint = 0; joint < JOINT_COUNT; joint++) {
      pose.joints[joint * 2] = x - body.joints[joint * 2] * scale;
      pose.joints[joint * 2 + 1] = y + body.joints[joint * 2 + 1] * scale;
    }
    pose.seen = body.seen;
    pose.grip = body.grip;
    if (near > 0) stretchArms(pose, picture, scale, near * REACH * lane.span);
    limitLengths(pose);
    keepInside(pose);
  }

  #measureRoom(body: Pose, span: number, scale: number, elapsedMs: number): void {
    const chest = jointOf(body, JOINT.spine_shoulder);
    const width = distance(jointOf(body, JOINT.l_shoulder), jointOf(body, JOINT.r_shoulder));
    let [left, right] = [0, 0];
    for (let joint = 0; width < SIDE_ON * span && joint < JOINT_COUNT; joint++) {
      if (!hasJoint(body.seen, joint)) continue;
      const offset = (chest.x - jointOf(body, joint).x) * scale;
      [left, right] = [Math.max(left, -offset), Math.max(right, offset)];
    }
    const share = followShare(elapsedMs, PULL_MS);
    this.#room.left += (left - this.#room.left) * share;
    this.#room.right += (right - this.#room.right) * share;
  }

  #slide(lane: Lane, elapsedMs: number): number {
    const { side } = this.#stance;
    const gap = WALL_GAP * lane.span;
    const toWall = (side < 0 ? lane.centre : ARENA_WIDTH - lane.centre) - gap;
    const step = side * Math.min(lane.width / 2 + OVERSTEP * lane.span, toWall);
    const pull = this.#pull * Math.max(0, lane.width / 2 - 0.35 * lane.span);
    const [left, right] = [Math.max(gap, this.#room.left), Math.max(gap, this.#room.right)];
    const target = clamp(lane.centre + step + pull, left, ARENA_WIDTH - right);
    const way = target - (this.#chestX ??= target);
    const size = (way / SLIDE_NOISE) ** 2;
    const most = TOP_SLIDE * elapsedMs / 1000;
    return this.#chestX += clamp(way * size / (size + 1), -most, most);
  }
}

/** At a desk, a hand held well out to one side draws the body that way: -1 to 1, on the screen. */
function handsPull(body: Pose, picture: Size): number {
  const chest = jointOf(body, JOINT.spine_shoulder);
  let pull = 0;
  for (const hand of HAND_JOINTS) {
    if (!hasJoint(body.seen, hand)) continue;
    const out = 2 * (chest.x - jointOf(body, hand).x) / picture.width;
    pull += Math.sign(out) * clamp((Math.abs(out) - 0.5) / 0.4, 0, 1);
  }
  return clamp(pull, -1, 1);
}

/** How much further a hand `offset` from the chest goes, if the picture ends `room` from it. */
function stretch(offset: number, room: number, reach: number): number {
  const missing = clamp(reach - room, 0, (MOST_STRETCH - 1) * room);
  return Math.sign(offset) * missing * Math.min(1, Math.abs(offset) / room) ** 2;
}

/** Hands close to the body stay on the picture; at its edge they reach as far as anyone's. */
function stretchArms(pose: Pose, picture: Size, scale: number, reach: number): void {
  const chest = jointOf(pose, JOINT.spine_shoulder);
  const shift = (joint: number, { x, y }: Point, share: number): void => {
    pose.joints[joint * 2] += x * share;
    pose.joints[joint * 2 + 1] += y * share;
  };
  for (const side of ["l", "r"] as const) {
    const hand = jointOf(pose, JOINT[`${side}_hand`]);
    const extra = {
      x: stretch(hand.x - chest.x, 0.45 * picture.width * scale, reach),
      y: stretch(Math.min(0, hand.y - chest.y), 0.7 * picture.height * scale, 0.8 * reach),
    };
    for (const name of HAND) shift(JOINT[`${side}_${name}`], extra, 1);
    shift(JOINT[`${side}_elbow`], extra, 0.5);
  }
}

/** The server refuses overlong segments, which a hand thrust at the lens would otherwise make. */
function limitLengths(pose: Pose): void {
  for (const segment of SEGMENTS) {
    const { from, to, maxLength } = segment;
    if (!hasJoint(pose.seen, from)) continue;
    const share = LENGTH_MARGIN * maxLength / jointDistance(pose, from, pose, to);
    if (share < 1) scaleBone(pose, segment, share);
  }
}

/** An arm that would go through the arena's side stops at it. */
function keepInside({ joints }: Pose): void {
  for (let at = 0; at < 2 * JOINT_COUNT; at += 2) joints[at] = clamp(joints[at], 0, ARENA_WIDTH);
}
