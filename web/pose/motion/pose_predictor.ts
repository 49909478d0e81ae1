import { copyPose, createPose, type Pose } from "../../../shared/body/pose.ts";
import { hasJoint, JOINT, JOINT_COUNT } from "../../../shared/body/skeleton.ts";
import { length } from "../../../shared/physics/ball.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { between, followShare, type Point } from "../landmarks.ts";
import { jointOf } from "../retarget/joints.ts";
import { keepArcs, keepLengths } from "./bones.ts";
import { JointKalman, type Transition, transition } from "./kalman.ts";
import { jointRange, SIDES } from "./limbs.ts";

/** How people move, as fitted to motion capture by `tests/bench/feel/fit.ts`. */
export const MOTION_MODEL = {
  /** Radians a second at which a limb swings to and fro, and how soon that dies away. */
  frequency: 3.98,
  damping: 0.742,
  /** The strength of the random jerk at rest, and what a speed of an arm span a second adds. */
  restingJerk: 1200000,
  movingJerk: 151000,
  /** Arm spans a second at which half of the prediction is used. */
  halfSpeed: 0.336,
  /** Seconds of acceleration that count as speed, so that a limb which turns round is not at rest. */
  turnSeconds: 0.0434,
  /** Milliseconds in which the prediction fades out when a joint slows. */
  fadeMs: 614,
  /** The forecast of least error falls short, which feels like lag. It is lengthened by this. */
  boldness: 0.895,
  /** Arm spans that a joint is never moved beyond, which bounds the overshoot of a sudden stop. */
  mostShift: 0.341,
};

export type MotionModel = typeof MOTION_MODEL;

/** Milliseconds. A movement further ahead than this has not begun, and can't be foreseen. */
const MOST_LEAD_MS = 250;

/**
 * A joint is moved no further in any direction than this many times the way that its last step
 * would take it, and these arm spans. One that has stopped dead then stays, and does not spring back.
 */
const MOST_GAIN = 2;
const SLACK = 0.015;

/** The joints of a hand are too noisy to follow each on its own. They ride on the forearm. */
const RIDERS = new Map(SIDES.flatMap((side) => {
  const [elbow, wrist] = [JOINT[`${side}_elbow`], JOINT[`${side}_wrist`]];
  // Forearm lengths past the wrist, for the palm, the fingertips and the thumb.
  const beyond = [0.3, 0.55, 0.25];
  return jointRange(wrist + 1, wrist + 3).map((joint, n) =>
    [joint, { elbow, wrist, beyond: beyond[n] }] as const
  );
}));

const ZERO: Point = { x: 0, y: 0 };

interface Track {
  readonly kalman: JointKalman;
  /** Arm spans a second: how much the joint has been moving. */
  activity: number;
  /** Where it was last measured, and its velocity over the step there and the one before. */
  place: Point;
  step: Point;
  stepBefore: Point;
}

function startTrack(place: Point): Track {
  return { kalman: new JointKalman(place), activity: 0, place, step: ZERO, stepBefore: ZERO };
}

/**
 * Moves each joint to where it will be when its pose is shown. The prediction fades in with speed,
 * so a body at rest is left as it was measured.
 */
export class PosePredictor {
  readonly #model: MotionModel;
  readonly #pose = createPose();
  readonly #before = createPose();
  readonly #tracks: (Track | undefined)[] = [];
  readonly #shifts: Point[] = [];

  constructor(model = MOTION_MODEL) {
    this.#model = model;
  }

  /** The pose `leadMs` after `measured`, whose units are those of `span`. It is reused. */
  update(measured: Pose, span: number, elapsedMs: number, leadMs: number): Pose {
    const [pose, shifts] = [this.#pose, this.#shifts];
    const { frequency, damping } = this.#model;
    const passed = transition(elapsedMs / 1000, frequency, damping);
    const lead = clamp(leadMs, 0, MOST_LEAD_MS) / 1000;
    const ahead = transition(lead, frequency, damping);
    copyPose(this.#before, pose);
    copyPose(pose, measured);
    for (let joint = 0; joint < JOINT_COUNT; joint++) {
      const place = jointOf(measured, joint);
      const rider = RIDERS.get(joint);
      if (!hasJoint(measured.seen, joint)) {
        this.#tracks[joint] = undefined;
        shifts[joint] = ZERO;
      } else if (rider) {
        shifts[joint] = between(shifts[rider.elbow], shifts[rider.wrist], 1 + rider.beyond);
      } else {
        const track = this.#tracks[joint] ??= startTrack(place);
        this.#follow(track, place, span, passed, elapsedMs);
        shifts[joint] = this.#shift(track, span, ahead, lead);
      }
      pose.joints[joint * 2] += shifts[joint].x;
      pose.joints[joint * 2 + 1] += shifts[joint].y;
    }
    keepLengths(pose, measured, span);
    keepArcs(pose, measured, this.#before, span);
    return pose;
  }

  #follow(track: Track, place: Point, span: number, passed: Transition, elapsedMs: number): void {
    const { restingJerk, movingJerk, turnSeconds, fadeMs } = this.#model;
    const { kalman } = track;
    const seconds = elapsedMs / 1000;
    track.stepBefore = track.step;
    track.step = { x: (place.x - track.place.x) / seconds, y: (place.y - track.place.y) / seconds };
    track.place = place;
    kalman.update(place, passed, restingJerk + movingJerk * track.activity ** 2);
    const activity = length(kalman.speed, turnSeconds * kalman.acceleration) / span;
    const fading = track.activity + (activity - track.activity) * followShare(elapsedMs, fadeMs);
    track.activity = Math.max(activity, fading);
  }

  #shift(track: Track, span: number, ahead: Transition, lead: number): Point {
    const { kalman, activity, step, stepBefore } = track;
    const { halfSpeed, boldness, mostShift } = this.#model;
    const { x, y } = kalman.forecast(ahead);
    const way = length(x, y);
    if (way === 0) return ZERO;
    const moving = (activity / halfSpeed) ** 4;
    const wanted = boldness * moving / (moving + 1);
    const eased = wanted / length(1, wanted * way / (mostShift * span));
    const along = (step.x * x + step.y * y) / way;
    const alongBefore = (stepBefore.x * x + stepBefore.y * y) / way;
    // A camera in dim light repeats frames, so one without a move is no stop yet.
    const speed = Math.max(0, along, alongBefore / 2);
    const share = Math.min(eased, (SLACK * span + MOST_GAIN * speed * lead) / way);
    return { x: x * share, y: y * share };
  }
}
