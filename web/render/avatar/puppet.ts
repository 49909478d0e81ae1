import { createPose, setJoint } from "../../../shared/body/pose.ts";
import { JOINT, type Side } from "../../../shared/body/skeleton.ts";
import type { Brush } from "../canvas/brush.ts";
import { drawBody, type Look } from "./body.ts";

type Point = readonly [x: number, y: number];

/** A person in a how-to picture, seen down to the hips. */
export interface Puppet {
  readonly slot: number;
  /** The point between the shoulders. */
  readonly at: Point;
  /** What the hands on the left and right reach for. An arm is 150 units long. */
  readonly left: Point;
  readonly right: Point;
  readonly mood?: Look["mood"];
}

/** A puppet is this much of a player's size. */
const SCALE = 0.7;

/** Units, before that scale. */
const SHOULDER = 52;
const UPPER_ARM = 100;
/** From the elbow to the middle of the hand. */
const FOREARM = 115;

const pose = createPose();
const look: Look = { slot: 0, mine: false, flash: 0, mood: "content", gazeX: 0, gazeY: -0.6 };

/** Bends an arm, elbow down, to bring its hand as near as it goes to a point. */
function reach(side: Side, x: number, y: number): void {
  const out = side === "l" ? -1 : 1;
  const shoulderX = out * SHOULDER;
  const distance = Math.min(Math.max(Math.hypot(x - shoulderX, y), 30), UPPER_ARM + FOREARM);
  const direction = Math.atan2(y, x - shoulderX);
  const cosine = (UPPER_ARM ** 2 + distance ** 2 - FOREARM ** 2) / (2 * UPPER_ARM * distance);
  const upper = direction + out * Math.acos(Math.min(cosine, 1));
  const elbowX = shoulderX + Math.cos(upper) * UPPER_ARM;
  const elbowY = Math.sin(upper) * UPPER_ARM;
  const dx = (shoulderX + Math.cos(direction) * distance - elbowX) / FOREARM;
  const dy = (Math.sin(direction) * distance - elbowY) / FOREARM;
  const place = (joint: number, along: number, across = 0): void =>
    setJoint(pose, joint, elbowX + dx * along + dy * across, elbowY + dy * along - dx * across);
  setJoint(pose, JOINT[`${side}_shoulder`], shoulderX, 0);
  place(JOINT[`${side}_elbow`], 0);
  place(JOINT[`${side}_wrist`], FOREARM - 14);
  place(JOINT[`${side}_hand`], FOREARM);
  place(JOINT[`${side}_hand_tip`], FOREARM + 14);
  place(JOINT[`${side}_thumb`], FOREARM + 2, out * 22);
}

export function drawPuppet(brush: Brush, puppet: Puppet): void {
  const { at: [x, y], left, right } = puppet;
  setJoint(pose, JOINT.spine_base, 0, 150);
  setJoint(pose, JOINT.spine_mid, 0, 80);
  setJoint(pose, JOINT.spine_shoulder, 0, 8);
  setJoint(pose, JOINT.neck, 0, -30);
  setJoint(pose, JOINT.head, 0, -72);
  reach("l", (left[0] - x) / SCALE, (left[1] - y) / SCALE);
  reach("r", (right[0] - x) / SCALE, (right[1] - y) / SCALE);
  look.slot = puppet.slot;
  look.mood = puppet.mood ?? "content";
  brush.context.save();
  brush.context.translate(x, y);
  brush.context.scale(SCALE, SCALE);
  drawBody(brush, pose, look);
  brush.context.restore();
}
