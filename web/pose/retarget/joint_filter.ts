import { createPose, type Pose } from "../../../shared/body/pose.ts";
import { hasJoint, JOINT, JOINT_COUNT } from "../../../shared/body/skeleton.ts";
import { between, distance } from "../landmarks.ts";
import { jointOf, moveJoint } from "./joints.ts";

/** Arm spans. Moves much smaller than this are noise and are damped; larger ones pass whole. */
const NOISE = 0.007;

/** Arm spans a second, about 8 m/s: faster than any swing. */
const TOP_SPEED = 4.6;

/** Arm spans by which a joint may be misplaced, on top of its tween. */
const ERROR = 0.05;

/** Joints that jump together, so that no part of a hand is left behind. */
const PARTS: readonly (readonly number[])[] = (() => {
  const hands = (["l", "r"] as const).map((side) =>
    (["wrist", "hand", "hand_tip", "thumb"] as const).map((name) => JOINT[`${side}_${name}`])
  );
  const others = Array.from({ length: JOINT_COUNT }, (_, joint) => joint)
    .filter((joint) => !hands.flat().includes(joint));
  return [...hands, ...others.map((joint) => [joint])];
})();

/**
 * Keeps a still skeleton still, and takes out jumps. MediaPipe has smoothed over time already, so
 * this goes by distance alone and adds no lag to a swing.
 */
export class JointFilter {
  readonly #pose = createPose();
  /** One bit for each joint that was held back in the last frame. */
  #held = 0;

  update(measured: Pose, span: number, elapsedMs: number): Pose {
    const pose = this.#pose;
    const before = { seen: pose.seen, held: this.#held };
    pose.seen = measured.seen;
    pose.grip = measured.grip;
    this.#held = 0;
    for (const part of PARTS) {
      const [lead] = part;
      const mask = part.reduce((bits, joint) => bits | 1 << joint, 0);
      const wasHeld = hasJoint(before.held, lead);
      const limit = (ERROR + TOP_SPEED * (wasHeld ? 1.5 : 1) * elapsedMs / 1000) * span;
      const continues = hasJoint(before.seen & measured.seen, lead);
      const jumps = continues && distance(jointOf(pose, lead), jointOf(measured, lead)) > limit;
      if (jumps && !wasHeld) {
        this.#held |= mask;
        continue;
      }
      // A jump that lasts is real. The joint goes for a frame, and so arrives without a swing.
      if (jumps) pose.seen &= ~mask;
      for (const joint of part) {
        const [from, to] = [jointOf(pose, joint), jointOf(measured, joint)];
        const size = (distance(from, to) / (NOISE * span)) ** 2;
        moveJoint(pose, joint, continues ? between(from, to, size / (size + 1)) : to);
      }
    }
    return pose;
  }
}
