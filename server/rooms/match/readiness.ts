import { tweenAt } from "../../../shared/body/body.ts";
import type { PoseTween } from "../../../shared/body/pose_tween.ts";
import { hasJoint, JOINT } from "../../../shared/body/skeleton.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { READY_HOLD_MS } from "../../../shared/protocol/control/wire.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import type { World } from "../../../shared/world/world.ts";

const HOLD_TICKS = Math.round(READY_HOLD_MS / TICK_MS);
/** Ticks for which raised hands may be lost by the camera without the second starting again. */
const FLICKER_TICKS = 15;

/** Who has said that they are ready, by a button or with their hands. Each is a bit for each slot. */
export class Readiness {
  ready = 0;
  raised = 0;
  readonly #raisedAt = new Int32Array(MAX_PLAYERS);
  readonly #lastUpAt = new Int32Array(MAX_PLAYERS);

  set(slots: number, ready: boolean): void {
    this.ready = ready ? this.ready | slots : this.ready & ~slots;
    this.raised &= ~slots;
  }

  clear(): void {
    this.ready = this.raised = 0;
  }

  /** Looks at the hands of the camera players who are not yet ready. */
  watchHands({ players, bodies, tick }: World): void {
    for (const { slot, input } of players) {
      const bit = 1 << slot;
      if (this.ready & bit) continue;
      const tween = input === "camera" ? tweenAt(bodies[slot], tick) : undefined;
      if (tween && hasBothHandsUp(tween)) {
        if (!(this.raised & bit)) this.#raisedAt[slot] = tick;
        this.raised |= bit;
        this.#lastUpAt[slot] = tick;
        if (tick - this.#raisedAt[slot] >= HOLD_TICKS) this.set(bit, true);
      } else if (tick - this.#lastUpAt[slot] > FLICKER_TICKS) this.raised &= ~bit;
    }
  }
}

/** Above the chin will do: at a desk, hands over the head are out of the picture. */
function hasBothHandsUp(tween: PoseTween): boolean {
  const chin = (heightOf(tween, JOINT.head) + heightOf(tween, JOINT.spine_shoulder)) / 2;
  return (heightOf(tween, JOINT.l_hand) < chin || heightOf(tween, JOINT.l_wrist) < chin) &&
    (heightOf(tween, JOINT.r_hand) < chin || heightOf(tween, JOINT.r_wrist) < chin);
}

/** An unseen joint has no height, and so is neither above nor below anything. */
function heightOf({ seen, to }: PoseTween, joint: number): number {
  return hasJoint(seen, joint) ? to[joint * 2 + 1] : NaN;
}
