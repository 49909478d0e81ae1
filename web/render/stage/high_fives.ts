import type { Pose } from "../../../shared/body/pose.ts";
import { HAND_JOINTS, hasJoint, JOINT } from "../../../shared/body/skeleton.ts";
import type { Point } from "../../../shared/physics/slide.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import type { DrawnBody } from "../../net/view.ts";

/** Units between two palms that touch, as they are drawn, and between two that have parted. */
const TOUCHING = 70;
const APART = 170;
/** Ticks from one pair's high five to their next. In a crowd, hands meet all the time. */
const GAP_TICKS = 2 * TICKS_PER_SECOND;

export interface HighFive extends Point {
  readonly slots: readonly [number, number];
}

type Body = Pick<DrawnBody, "slot" | "pose">;

/** Finds the moments at which two players' hands meet. It goes by what this screen draws. */
export class HighFives {
  /** By pair of slots: whether their hands have been apart since they last met, and when that was. */
  readonly #hasParted = new Uint8Array(MAX_PLAYERS * MAX_PLAYERS);
  readonly #metAt = new Float64Array(MAX_PLAYERS * MAX_PLAYERS).fill(-Infinity);
  /** Where the last two hands that were measured come closest. */
  readonly #middle = { x: 0, y: 0 };

  /** Call each frame, with its time in ticks. */
  look(bodies: readonly Body[], time: number, onMeet: (highFive: HighFive) => void): void {
    for (let a = 0; a < bodies.length; a++) {
      for (let b = 0; b < bodies.length; b++) {
        const one = bodies[a], other = bodies[b];
        if (one.slot >= other.slot) continue;
        const pair = one.slot * MAX_PLAYERS + other.slot;
        const gap = this.#gap(one.pose, other.pose);
        if (gap > APART && one.pose.seen && other.pose.seen) this.#hasParted[pair] = 1;
        if (gap > TOUCHING || !this.#hasParted[pair]) continue;
        this.#hasParted[pair] = 0;
        // A restarted room counts its ticks afresh.
        if (Math.abs(time - this.#metAt[pair]) < GAP_TICKS) continue;
        this.#metAt[pair] = time;
        onMeet({ ...this.#middle, slots: [one.slot, other.slot] });
      }
    }
  }

  #gap(one: Pose, other: Pose): number {
    let least = Infinity;
    for (let side = 0; side < 2; side++) {
      for (let otherSide = 0; otherSide < 2; otherSide++) {
        const a = HAND_JOINTS[side], b = HAND_JOINTS[otherSide];
        if (!isLifted(one, a) || !isLifted(other, b)) continue;
        const dx = other.joints[b * 2] - one.joints[a * 2];
        const dy = other.joints[b * 2 + 1] - one.joints[a * 2 + 1];
        const gap = Math.sqrt(dx * dx + dy * dy);
        if (gap >= least) continue;
        least = gap;
        this.#middle.x = one.joints[a * 2] + dx / 2;
        this.#middle.y = one.joints[a * 2 + 1] + dy / 2;
      }
    }
    return least;
  }
}

/** Neighbours' hanging hands brush without meaning to. A hand with no body is always lifted. */
function isLifted({ seen, joints }: Pose, hand: number): boolean {
  return hasJoint(seen, hand) &&
    (!hasJoint(seen, JOINT.spine_mid) || joints[hand * 2 + 1] < joints[JOINT.spine_mid * 2 + 1]);
}
