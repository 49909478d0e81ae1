/** What a body is doing at one moment. An unseen joint is at NaN, and so passes no comparison. */
import type { PoseTween } from "../../../../shared/body/pose_tween.ts";
import { hasJoint, JOINT, type Side } from "../../../../shared/body/skeleton.ts";
import type { Point } from "../../../../shared/physics/slide.ts";

export type Joints = Pick<PoseTween, "seen" | "to">;

/** Arm spans that make crossed arms an X, and neither folded arms nor a clap. */
const CROSS = {
  /** Each hand is this far past the middle of the chest, at least and at most. */
  least: 0.015,
  most: 0.3,
  /** The hands are no further than this below the shoulders, or above them. */
  below: 0.09,
  above: 0.3,
  /** A hand is at least this far above its elbow. */
  rise: 0.07,
  /** Shoulders that are closer than this are seen from the side, where any two arms cross. */
  shoulders: 0.1,
};

/** Arm spans from the chest to a hand that is stretched out: at least sideways, and at most up or down. */
const OUT = { sideways: 0.33, offLevel: 0.17 };

export function jointOf({ seen, to }: Joints, joint: number): Point {
  return hasJoint(seen, joint) ? { x: to[joint * 2], y: to[joint * 2 + 1] } : { x: NaN, y: NaN };
}

/** The palm, or the wrist where the picture ends before the palm. */
export function handsOf(body: Joints): Point[] {
  return [handOf(body, "l"), handOf(body, "r")];
}

/** Above the chin will do: at a desk, hands over the head are out of the picture. */
export function hasBothHandsUp(body: Joints): boolean {
  return handsOf(body).every(({ y }) => y < levelBelowHead(body, 0.5));
}

/** One hand alone must be above the mouth, since a chin is often leant on. */
export function raisedHand(body: Joints): Point | undefined {
  return handsOf(body).find(({ y }) => y < levelBelowHead(body, 0.2));
}

/** Forearms in an X before the chest or the face. `span` is the player's arm span in units. */
export function hasArmsCrossed(body: Joints, span: number): boolean {
  const chest = jointOf(body, JOINT.spine_shoulder);
  const width = jointOf(body, JOINT.r_shoulder).x - jointOf(body, JOINT.l_shoulder).x;
  return Math.abs(width) > CROSS.shoulders * span && (["l", "r"] as const).every((side) => {
    const hand = handOf(body, side);
    const past = (hand.x - chest.x) / span * Math.sign(width) * (side === "l" ? 1 : -1);
    const below = (hand.y - chest.y) / span;
    // At a desk the elbows are out of the picture.
    const isLevel = jointOf(body, JOINT[`${side}_elbow`]).y - hand.y < CROSS.rise * span;
    return past > CROSS.least && past < CROSS.most && below < CROSS.below &&
      -below < CROSS.above && !isLevel;
  });
}

/** Both arms stretched out to the sides, about level. */
export function hasArmsOut(body: Joints, span: number): boolean {
  const chest = jointOf(body, JOINT.spine_shoulder);
  const [left, right] = handsOf(body).map(({ x, y }) => ({
    x: (x - chest.x) / span,
    y: (y - chest.y) / span,
  }));
  return left.x * right.x < 0 &&
    [left, right].every(({ x, y }) => Math.abs(x) > OUT.sideways && Math.abs(y) < OUT.offLevel);
}

function handOf(body: Joints, side: Side): Point {
  const palm = JOINT[`${side}_hand`];
  return jointOf(body, hasJoint(body.seen, palm) ? palm : JOINT[`${side}_wrist`]);
}

/** The height that lies a share of the way from the middle of the head to the shoulders. */
function levelBelowHead(body: Joints, share: number): number {
  const head = jointOf(body, JOINT.head).y;
  return head + (jointOf(body, JOINT.spine_shoulder).y - head) * share;
}
