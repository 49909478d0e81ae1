import { createPose, type Pose } from "../../../shared/body/pose.ts";
import type { Lane } from "../../../shared/world/arena.ts";
import type { Sighting } from "../crowd/crowd.ts";
import type { Size } from "../landmarks.ts";
import { JointFilter } from "../motion/joint_filter.ts";
import { PosePredictor } from "../motion/pose_predictor.ts";
import type { PictureTransform } from "../tracker_options.ts";
import { mapJoints } from "./joints.ts";
import { Placement } from "./placement.ts";
import { SpanMeter } from "./span_meter.ts";

/** What is learnt about a person in one picture, and is of no use for the next person. */
interface Acquaintance {
  readonly key: string;
  readonly meter: SpanMeter;
  readonly placement: Placement;
}

/** What holds only while they are seen without a break. */
interface Run {
  readonly measured: Pose;
  readonly jointFilter: JointFilter;
  readonly predictor: PosePredictor;
}

/** Turns one player's sightings, frame after frame, into their pose in the arena. */
export class Follower {
  readonly #pose = createPose();
  readonly #sharesCamera: boolean;
  #person: Acquaintance | null = null;
  #run: Run | null = null;

  constructor(sharesCamera: boolean) {
    this.#sharesCamera = sharesCamera;
  }

  get transform(): PictureTransform | null {
    return this.#person?.placement.transform ?? null;
  }

  /** The pose of a player who is not seen. */
  lose(): Pose {
    this.#run = null;
    this.#pose.seen = this.#pose.grip = 0;
    return this.#pose;
  }

  /** The pose as it is expected to be `leadMs` after the sighting. */
  update(
    sighting: Sighting | null,
    picture: Size,
    lane: Lane,
    elapsedMs: number,
    leadMs = 0,
  ): Pose {
    if (sighting === null) return this.lose();
    const key = `${sighting.occupant} ${picture.width} ${picture.height}`;
    if (this.#person?.key !== key) {
      this.#person = { key, meter: new SpanMeter(), placement: new Placement(this.#sharesCamera) };
      // A frame without a body keeps the limbs from sweeping across to their new place.
      if (this.#pose.seen !== 0) return this.lose();
    }
    const { meter, placement } = this.#person;
    const { measured, jointFilter, predictor } = this.#run ??= {
      measured: createPose(),
      jointFilter: new JointFilter(),
      predictor: new PosePredictor(),
    };
    const { landmarks } = sighting;
    const span = meter.update(landmarks, picture, elapsedMs);
    mapJoints(measured, landmarks, picture, span);
    const filtered = jointFilter.update(measured, span, elapsedMs);
    const body = predictor.update(filtered, span, elapsedMs, leadMs);
    placement.place(this.#pose, body, picture, span, lane, elapsedMs);
    return this.#pose;
  }
}
