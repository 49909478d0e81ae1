import { type Pose, setJoint } from "../body/pose.ts";
import { JOINT, type Side } from "../body/skeleton.ts";
import { length } from "../physics/ball.ts";
import { ARENA_HEIGHT } from "../world/arena.ts";

// A person's proportions, as shares of their arm span.
export const SHOULDER = 0.11;
const UPPER_ARM = 0.16;
const FOREARM = 0.14;
const HALF_HAND = 0.045;
/** From a shoulder to the middle of the hand, with the arm straight. */
export const ARM = UPPER_ARM + FOREARM + HALF_HAND;
export const TORSO = 0.3;
const HIP = 0.055;
const LEG_BONE = 0.242;
const ANKLE = 0.045;
const STANCE = 0.1;
/** The ground that a pair of side steps covers, and how high each lifts the foot. */
const STRIDE = 0.5;
const STEP_HEIGHT = 0.05;

export interface Hand {
  /** Units from the chest to its middle. */
  x: number;
  y: number;
  /** The unit vector from its wrist to its tip. */
  alongX: number;
  alongY: number;
}

/** The few numbers from which a whole body follows. */
export interface Posture {
  span: number;
  /** Units: the chest, between the shoulders. */
  x: number;
  y: number;
  /** From -1 to 1: how fast it is walking, and which way. */
  pace: number;
  readonly l: Hand;
  readonly r: Hand;
}

/** Fills in every joint of a body that stands on the floor in a posture. */
export function applyPosture(pose: Pose, posture: Posture): void {
  const { span, x, y, pace } = posture;
  const lean = pace * 0.05 * span;
  const look = (posture.l.x + posture.r.x) * 0.06;
  setJoint(pose, JOINT.spine_base, x - lean, y + TORSO * span);
  setJoint(pose, JOINT.spine_mid, x - lean * 0.6, y + TORSO * span / 2);
  setJoint(pose, JOINT.spine_shoulder, x, y);
  setJoint(pose, JOINT.neck, x + look / 2, y - 0.05 * span);
  setJoint(pose, JOINT.head, x + look, y - 0.05 * span - 42);
  for (const side of ["l", "r"] as const) {
    poseArm(pose, posture, side);
    poseLeg(pose, posture, side, x - lean);
  }
}

function poseArm(pose: Pose, posture: Posture, side: Side): void {
  const { span } = posture;
  const hand = posture[side];
  const out = side === "l" ? -1 : 1;
  const x = posture.x + hand.x;
  const y = posture.y + hand.y;
  const halfX = hand.alongX * HALF_HAND * span;
  const halfY = hand.alongY * HALF_HAND * span;
  setJoint(pose, JOINT[`${side}_shoulder`], posture.x + out * SHOULDER * span, posture.y);
  setJoint(pose, JOINT[`${side}_wrist`], x - halfX, y - halfY);
  setJoint(pose, JOINT[`${side}_hand`], x, y);
  setJoint(pose, JOINT[`${side}_hand_tip`], x + halfX, y + halfY);
  setJoint(pose, JOINT[`${side}_thumb`], x - out * halfY * 0.9, y + out * halfX * 0.9);
  bend(pose, JOINT[`${side}_elbow`], (UPPER_ARM + FOREARM) / 2 * span, out * 0.6, 0.7);
}

function poseLeg(pose: Pose, { span, x, y, pace }: Posture, side: Side, hipsX: number): void {
  const out = side === "l" ? -1 : 1;
  // For half of each stride a foot is planted and slides back under the body; then it swings on.
  const strides = x / (STRIDE * span) + out / 4;
  const phase = strides - Math.floor(strides);
  const gait = Math.min(1, Math.abs(pace) * 3);
  const ahead = (Math.abs(phase - 0.5) - 0.25) * STRIDE * gait * 0.7;
  const lift = Math.max(0, 16 * (phase - 0.5) * (1 - phase)) * STEP_HEIGHT * gait;
  const ankleX = hipsX + (out * STANCE + ahead) * span;
  const ankleY = ARENA_HEIGHT - (ANKLE + lift) * span - 8;
  setJoint(pose, JOINT[`${side}_hip`], hipsX + out * HIP * span, y + TORSO * span);
  setJoint(pose, JOINT[`${side}_ankle`], ankleX, ankleY);
  setJoint(pose, JOINT[`${side}_foot`], ankleX + out * 0.05 * span, ankleY + 0.025 * span);
  bend(pose, JOINT[`${side}_knee`], LEG_BONE * span, out * 0.5, 0);
}

/** How strongly elbows and knees bend towards the viewer, which lets them change sides smoothly. */
const DEPTH = 0.45;

/** Places an elbow or knee between the joints before and after it, leaning the way it is told. */
function bend(pose: Pose, joint: number, bone: number, leanX: number, leanY: number): void {
  const { joints } = pose;
  const fromX = joints[joint * 2 - 2];
  const fromY = joints[joint * 2 - 1];
  const dx = joints[joint * 2 + 2] - fromX;
  const dy = joints[joint * 2 + 3] - fromY;
  const distance = Math.max(1, length(dx, dy));
  const slack = Math.sqrt(Math.max(0, bone * bone - distance * distance / 4));
  const across = (leanY * dx - leanX * dy) / distance;
  const offset = slack * across / length(across, DEPTH) / distance;
  setJoint(pose, joint, fromX + dx / 2 - dy * offset, fromY + dy / 2 + dx * offset);
}
