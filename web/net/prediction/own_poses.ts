import { type Body, retractPoses, schedulePose } from "../../../shared/body/body.ts";
import { createPoseInput, type Pose, type PoseInput } from "../../../shared/body/pose.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import { MAX_LEAD } from "../../../shared/protocol/snapshot/snapshot.ts";

interface Sent {
  readonly input: PoseInput;
  stamp: number;
  sentAtMs: number;
}

/** The poses of one of this device's seats that the server has not yet spoken of. */
export class OwnPoses {
  readonly #body: Body;
  readonly #waiting: Sent[] = [];
  readonly #spare: Sent[] = [];
  #scheduled = 0;
  #lastStamp = -1;

  constructor(body: Body) {
    this.#body = body;
  }

  /** Whether a pose with this stamp would come after all others. A stamp names one pose. */
  accepts(stamp: number): boolean {
    return stamp > this.#lastStamp || stamp < this.#lastStamp - MAX_LEAD;
  }

  /** Stamps a pose and puts it on the body. Returns the pose to send. */
  add(pose: Pose, stamp: number, duration: number, nowMs: number): PoseInput {
    const sent = this.#spare.pop() ?? { input: createPoseInput(), stamp, sentAtMs: nowMs };
    sent.stamp = this.#lastStamp = stamp;
    sent.sentAtMs = nowMs;
    this.#waiting.push(sent);
    schedulePose(this.#body, quantise(sent.input, pose, stamp, duration));
    this.#scheduled++;
    sent.input.tick = stamp;
    return sent.input;
  }

  /** Takes the waiting poses off the body, which leaves it as the server has it. */
  retract(): void {
    retractPoses(this.#body, this.#scheduled);
    this.#scheduled = 0;
  }

  /** Drops the pose with a stamp, and any before it. Returns when it was sent, if it is known. */
  settle(stamp: number): number | undefined {
    let sentAtMs: number | undefined;
    while (this.#waiting.length > 0 && this.#waiting[0].stamp <= stamp) {
      const sent = this.#waiting.shift()!;
      if (sent.stamp === stamp) sentAtMs = sent.sentAtMs;
      this.#spare.push(sent);
    }
    return sentAtMs;
  }

  /** Puts the waiting poses back. Those that missed their tick will take the next at best. */
  restore(confirmedTick: number): void {
    this.settle(confirmedTick - MAX_LEAD);
    for (const { input, stamp } of this.#waiting) {
      input.tick = Math.max(stamp, confirmedTick + 1);
      schedulePose(this.#body, input);
    }
    this.#scheduled = this.#waiting.length;
  }
}
