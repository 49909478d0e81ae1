import { copyPose, createPose, type Pose } from "../../shared/body/pose.ts";

/** Milliseconds between looks, and of silence before a repeat: together under a pose's lifetime. */
export const HOLD_LOOK_MS = 50;
const REPEAT_MS = 170;
/** Milliseconds. A tracker that has been silent for longer is stuck, not slow. */
const LONGEST_HOLD_MS = 1000;

/** Repeats a slow tracker's last pose, so that its player does not blink out between frames. */
export class PoseHold {
  readonly #pose = createPose();
  #trackedAt = -Infinity;
  #sentAt = -Infinity;

  get isSeen(): boolean {
    return this.#pose.seen !== 0;
  }

  keep(pose: Pose, nowMs: number): void {
    copyPose(this.#pose, pose);
    this.#pose.source = "held";
    this.#trackedAt = this.#sentAt = nowMs;
  }

  /** The pose, if it is time to send it again. */
  due(nowMs: number): Pose | undefined {
    const isStale = nowMs - this.#trackedAt > LONGEST_HOLD_MS;
    if (isStale || !this.isSeen || nowMs - this.#sentAt < REPEAT_MS) return undefined;
    this.#sentAt = nowMs;
    return this.#pose;
  }
}
