/** People before a simulated camera, and their way through all of the product's tracking. */
import { createPose, type Pose } from "../../../shared/body/pose.ts";
import { type Lane, laneAt } from "../../../shared/world/arena.ts";
import type { DrawnPerson } from "../../../web/pose/drawn/person.ts";
import type { Size } from "../../../web/pose/landmarks.ts";
import { CAMERA_MS, DelayMeter } from "../../../web/pose/motion/delay_meter.ts";
import { Follower } from "../../../web/pose/retarget/follower.ts";
import { mapJoints } from "../../../web/pose/retarget/joints.ts";
import { Placement } from "../../../web/pose/retarget/placement.ts";
import { SpanMeter } from "../../../web/pose/retarget/span_meter.ts";
import { landmarksOf, landmarksOfPose } from "./drawn_landmarks.ts";
import { playTake, type Take } from "../world/mocap.ts";
import { type CameraKind, SimCamera } from "./sim_camera.ts";

/** A lane whose arm span is 600 units. */
export const LANE: Lane = laneAt(1, 4);

const PICTURE: Size = { width: 640, height: 480 };

/** Someone in a camera's picture. `span` and the joints are in pixels. */
export interface Movement {
  span: number;
  poseAt(ms: number): Pose;
}

/** A take, which is run backwards before its start. */
export function takeMovement(take: Take): Movement {
  const spot = { centre: 320, width: 640, span: 260, shoulderY: 180 };
  const poseAt = (ms: number) => {
    const pose = playTake(take, Math.abs(ms) / 1000, spot, createPose());
    for (let x = 0; x < pose.joints.length; x += 2) pose.joints[x] = 640 - pose.joints[x];
    return pose;
  };
  return { span: spot.span, poseAt };
}

export function drawnMovement(personAt: (ms: number) => DrawnPerson): Movement {
  const { span } = personAt(0);
  const poseAt = (ms: number) => {
    const pose = createPose();
    mapJoints(pose, landmarksOf(personAt(ms)), PICTURE, span);
    return pose;
  };
  return { span, poseAt };
}

/** The true body in the arena, every `stepMs` from `startMs`: placed, with no delay and no filter. */
export function truePoses(movement: Movement, startMs: number, endMs: number, stepMs: number) {
  const [meter, placement, body] = [new SpanMeter(), new Placement(false), createPose()];
  return Array.from({ length: (endMs - startMs) / stepMs + 1 }, (_, step) => {
    const landmarks = landmarksOfPose(movement.poseAt(startMs + step * stepMs));
    const span = meter.update(landmarks, PICTURE, stepMs);
    const pose = createPose();
    mapJoints(body, landmarks, PICTURE, span);
    placement.place(pose, body, PICTURE, span, LANE, stepMs);
    return pose;
  });
}

/** What the tracker does with each frame, from the model's answer on. */
export class FilmedPlayer {
  readonly #movement: Movement;
  readonly #camera: SimCamera;
  readonly #follower = new Follower(false);
  readonly #delay = new DelayMeter();

  constructor(movement: Movement, kind: CameraKind, seed: number, startMs: number) {
    this.#movement = movement;
    this.#camera = new SimCamera(kind, seed, startMs);
  }

  get dueAtMs(): number {
    return this.#camera.dueAtMs;
  }

  /** The next pose to send. `leadMs` is as in the tracker's options. */
  next(leadMs = (delayMs: number) => delayMs): { pose: Pose; intervalMs: number } {
    const { poseAt, span } = this.#movement;
    const { pose, capturedAtMs, intervalMs, ageMs } = this.#camera.take(poseAt, span);
    const frame = { stampMs: capturedAtMs, tookMs: ageMs - CAMERA_MS };
    const delayMs = this.#delay.update(frame, intervalMs, capturedAtMs + ageMs);
    const sighting = { landmarks: landmarksOfPose(pose), occupant: 1 };
    return {
      pose: this.#follower.update(sighting, PICTURE, LANE, intervalMs, leadMs(delayMs)),
      intervalMs,
    };
  }
}
