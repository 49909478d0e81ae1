import { copyPose, createPose, type Pose } from "../../../shared/body/pose.ts";
import { hasJoint, JOINT_COUNT } from "../../../shared/body/skeleton.ts";
import { distance, type Point } from "../landmarks.ts";
import { jointDistance, jointOf, moveJoint } from "../retarget/joints.ts";
import { type Limb, LIMBS, maskOf } from "./limbs.ts";
import { isSwapped, PAIRS, swapSides } from "./swaps.ts";

/** Arm spans. Moves much smaller than this are noise and are damped; larger ones pass whole. */
const NOISE = 0.009;

/** Arm spans by which the model may misplace a joint in a good frame. */
const ERROR = 0.05;

/** Arm spans a second squared, about 6 g. A limb that gains speed faster waits for a second frame. */
const ACCELERATION = 35;

/** The share of a leap that a real limb also moves in the frames before and after it, together. */
const RUN_UP = 0.09;

/** Milliseconds after which a swap that lasts is believed: it was the earlier frames that erred. */
const PATIENCE_MS = 500;

/** A joint that was seen far from where it was expected, in the last frame. */
interface Leap {
  readonly joint: number;
  readonly from: Point;
  readonly to: Point;
  /** How far it had moved in the frame before. */
  readonly runUp: number;
}

/**
 * The one place that decides what is a glitch. It compares each frame with where the joints were
 * heading. Swapped sides are put back. A limb that is far off coasts for a frame, and the next
 * frame tells a glitch from a hard swing. It also keeps a still skeleton still, by distance alone,
 * which adds no lag to a swing.
 */
export class JointFilter {
  readonly #pose = createPose();
  readonly #measured = createPose();
  readonly #expected = createPose();
  /** Of each coordinate, in its units a millisecond. */
  readonly #velocity = new Float64Array(JOINT_COUNT * 2);
  readonly #leaps = new Map<Limb, Leap>();
  readonly #swappedMs = PAIRS.map(() => 0);

  /** `span` is the person's arm span, in the units of the joints. The result is reused. */
  update(frame: Pose, span: number, elapsedMs: number): Pose {
    const [pose, measured] = [this.#pose, this.#measured];
    copyPose(measured, frame);
    for (let i = 0; i < pose.joints.length; i++) {
      this.#expected.joints[i] = pose.joints[i] + this.#velocity[i] * elapsedMs;
    }
    let hidden = pose.seen === 0 ? 0 : this.#undoSwaps(elapsedMs);
    const followed = pose.seen & measured.seen & ~hidden;
    for (const limb of LIMBS) {
      const earlier = this.#leaps.get(limb);
      const leap = earlier ? undefined : this.#findLeap(limb, followed, span, elapsedMs);
      if (leap) this.#leaps.set(limb, leap);
      else this.#leaps.delete(limb);
      // A limb that is hidden for a frame arrives in its new place without a swing.
      if (earlier && this.#isMisplaced(earlier)) hidden |= maskOf(limb.joints);
      for (const joint of limb.joints) {
        if (!hasJoint(followed & ~hidden, joint)) this.#put(joint);
        else this.#move(joint, leap ? this.#expected : measured, span, elapsedMs);
      }
    }
    pose.seen = measured.seen & ~hidden;
    pose.grip = measured.grip;
    return pose;
  }

  /** Gives the joints of a pair whose swap has just come to be believed. */
  #undoSwaps(elapsedMs: number): number {
    let believed = 0;
    PAIRS.forEach((pair, index) => {
      const swapped = isSwapped(this.#measured, this.#expected, pair);
      this.#swappedMs[index] = swapped ? this.#swappedMs[index] + elapsedMs : 0;
      if (this.#swappedMs[index] > PATIENCE_MS) {
        believed |= (1 << 2 * (pair.right - pair.left)) - 1 << pair.left;
      } else if (swapped) swapSides(this.#measured, pair);
    });
    return believed;
  }

  /** The limb's joint that is furthest past what a real one could do, if any is. */
  #findLeap(limb: Limb, followed: number, span: number, elapsedMs: number): Leap | undefined {
    let worst = (ERROR + ACCELERATION * (elapsedMs / 1000) ** 2) * span;
    let leap: Leap | undefined;
    for (const joint of limb.witnesses) {
      if (!hasJoint(followed, joint)) continue;
      const runUp = jointDistance(this.#pose, joint, this.#expected, joint);
      // A moving joint may as well stop, turn, or go twice as far.
      const surprise = jointDistance(this.#measured, joint, this.#expected, joint) - runUp;
      if (surprise <= worst) continue;
      worst = surprise;
      leap = { joint, from: jointOf(this.#pose, joint), to: jointOf(this.#measured, joint), runUp };
    }
    return leap;
  }

  /**
   * Whether, a frame after a leap, the limb is somewhere that it did not travel to. One that is
   * back on its way had a glitch, and one that carries on is in a swing: both just go on.
   */
  #isMisplaced({ joint, from, to, runUp }: Leap): boolean {
    const now = jointOf(this.#measured, joint);
    const leapt = distance(from, to);
    if (distance(now, jointOf(this.#expected, joint)) < leapt / 2) return false;
    const hasGoneOn = distance(from, now) > distance(to, now);
    return !hasGoneOn || runUp + distance(to, now) < RUN_UP * leapt;
  }

  #put(joint: number): void {
    moveJoint(this.#pose, joint, jointOf(this.#measured, joint));
    this.#velocity.fill(0, joint * 2, joint * 2 + 2);
  }

  #move(joint: number, target: Pose, span: number, elapsedMs: number): void {
    const { joints } = this.#pose;
    const size = (jointDistance(this.#pose, joint, target, joint) / (NOISE * span)) ** 2;
    for (let i = joint * 2; i < joint * 2 + 2; i++) {
      const step = (target.joints[i] - joints[i]) * size / (size + 1);
      joints[i] += step;
      this.#velocity[i] = step / elapsedMs;
    }
  }
}
