/** A camera and a pose model as a player meets them: late, uneven, noisy, and dropping frames. */
import { copyPose, createPose, type Pose } from "../../../shared/body/pose.ts";
import { random } from "../../../shared/world/random.ts";
import { JointFilter } from "../../../web/pose/motion/joint_filter.ts";
import { PosePredictor } from "../../../web/pose/motion/pose_predictor.ts";
import { addNoise } from "../world/mocap.ts";

export interface CameraKind {
  posesPerSecond: number;
  /** From the moment that a frame shows to when its pose is known. */
  ageMs: number;
}

export const CAMERAS = {
  phone: { posesPerSecond: 30, ageMs: 70 },
  slow: { posesPerSecond: 15, ageMs: 110 },
} satisfies Record<string, CameraKind>;

/** Arm spans: the standard deviation of each coordinate, 3 units at a span of 600. */
export const NOISE = 3 / 600;
/** The share of frames that are dropped. */
const DROPPED = 0.03;
/** Milliseconds by which a frame's age varies, either way. */
const UNEVEN_MS = 4;

export interface CameraFrame {
  pose: Pose;
  capturedAtMs: number;
  /** Since the frame before was captured. */
  intervalMs: number;
  ageMs: number;
}

export class SimCamera {
  readonly #kind: CameraKind;
  readonly #source: { seed: number };
  readonly #pose = createPose();
  #next: Omit<CameraFrame, "pose">;

  constructor(kind: CameraKind, seed: number, startMs = 0) {
    this.#kind = kind;
    this.#source = { seed };
    this.#next = this.#after(startMs - random(this.#source) * 1000 / kind.posesPerSecond);
  }

  /** When the next frame's pose is known. */
  get dueAtMs(): number {
    return this.#next.capturedAtMs + this.#next.ageMs;
  }

  /** The next frame of someone whose true pose at any time is `poseAt`. Its pose is reused. */
  take(poseAt: (ms: number) => Pose, span: number): CameraFrame {
    const frame = this.#next;
    this.#next = this.#after(frame.capturedAtMs);
    copyPose(this.#pose, poseAt(frame.capturedAtMs));
    return { ...frame, pose: addNoise(this.#pose, NOISE * span, this.#source) };
  }

  #after(lastMs: number) {
    const { posesPerSecond, ageMs } = this.#kind;
    const intervalMs = (random(this.#source) < DROPPED ? 2000 : 1000) / posesPerSecond;
    const lateMs = UNEVEN_MS * (2 * random(this.#source) - 1);
    return { capturedAtMs: lastMs + intervalMs, intervalMs, ageMs: ageMs + lateMs };
  }
}

/** A true pose in the arena, through a simulated camera and the product's filter and predictor. */
export class SimTracker {
  readonly #kind: CameraKind;
  readonly #seed: number;
  readonly #filter = new JointFilter();
  readonly #predictor: PosePredictor;
  readonly #history: { pose: Pose; atMs: number }[] = [];
  #camera: SimCamera | undefined;

  constructor(kind: CameraKind, seed: number, predictor = new PosePredictor()) {
    this.#kind = kind;
    this.#seed = seed;
    this.#predictor = predictor;
  }

  /**
   * Call it every tick or two with the true pose and the lane's span. If a frame has come due, it
   * gives the pose to send, which is reused, and the time that the limbs take to get there.
   */
  track(truth: Pose, span: number, nowMs: number): { pose: Pose; intervalMs: number } | undefined {
    const kept = createPose();
    copyPose(kept, truth);
    this.#history.push({ pose: kept, atMs: nowMs });
    const camera = this.#camera ??= new SimCamera(this.#kind, this.#seed, nowMs);
    const leadMs = this.#kind.ageMs + 1000 / this.#kind.posesPerSecond;
    let sent;
    while (camera.dueAtMs <= nowMs) {
      const { pose, intervalMs } = camera.take((ms) => this.#poseAt(ms), span);
      const filtered = this.#filter.update(pose, span, intervalMs);
      sent = { pose: this.#predictor.update(filtered, span, intervalMs, leadMs), intervalMs };
    }
    return sent;
  }

  #poseAt(ms: number): Pose {
    const history = this.#history;
    while (history.length > 1 && history[1].atMs <= ms) history.shift();
    const [before, after] = history;
    if (!after || after.pose.seen !== before.pose.seen) return before.pose;
    const share = Math.max(0, ms - before.atMs) / (after.atMs - before.atMs);
    const joints = before.pose.joints.map((from, i) =>
      from + (after.pose.joints[i] - from) * share
    );
    return { ...before.pose, joints };
  }
}
