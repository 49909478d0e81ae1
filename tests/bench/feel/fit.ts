/**
 * Fits the predictor's `MOTION_MODEL` to the takes that the benchmark does not report on, and
 * prints it: `deno run --config deno.json --allow-read tests/bench/feel/fit.ts [TRIES]`.
 */
import { createPose, type Pose } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { random } from "../../../shared/world/random.ts";
import { between, distance } from "../../../web/pose/landmarks.ts";
import { JointFilter } from "../../../web/pose/motion/joint_filter.ts";
import { maskOf } from "../../../web/pose/motion/limbs.ts";
import {
  MOTION_MODEL,
  type MotionModel,
  PosePredictor,
} from "../../../web/pose/motion/pose_predictor.ts";
import { jointOf } from "../../../web/pose/retarget/joints.ts";
import { playTake } from "../../support/world/mocap.ts";
import { rounded } from "../../support/quantile.ts";
import { type CameraKind, CAMERAS, SimCamera } from "../../support/camera/sim_camera.ts";
import { jitter, lagMs, mean, pathOf, swingDistance, type Trace } from "./measures.ts";
import { lengthMs, takesFor } from "./takes.ts";

const LANE = laneAt(1, 4);
const WRISTS = [JOINT.l_wrist, JOINT.r_wrist];
const ARMS = maskOf(WRISTS.flatMap((wrist) => [wrist - 2, wrist - 1, wrist]));

/** Films and filters a movement once, and gives a way to draw its wrists with any model. */
function film(kind: CameraKind, poseAt: (ms: number) => Pose, ms: number) {
  const [camera, filter] = [new SimCamera(kind, ms | 0), new JointFilter()];
  const frames: { pose: Pose; atMs: number; intervalMs: number }[] = [];
  while (camera.dueAtMs < ms) {
    const atMs = camera.dueAtMs;
    const { pose, intervalMs } = camera.take(poseAt, LANE.span);
    const filtered = structuredClone(filter.update(pose, LANE.span, intervalMs));
    frames.push({ pose: { ...filtered, seen: filtered.seen & ARMS }, atMs, intervalMs });
  }
  const paths = WRISTS.map((wrist) =>
    pathOf(Array.from({ length: ms / 10 }, (_, n) => jointOf(poseAt(n * 10), wrist)), 10)
  );
  return (model: MotionModel): Trace[] => {
    const predictor = new PosePredictor(model);
    const leadMs = kind.ageMs + 1000 / kind.posesPerSecond;
    const traces: Trace[] = paths.map((trueAt) => ({ drawn: [], trueAt }));
    for (const { pose, atMs, intervalMs } of frames) {
      const predicted = predictor.update(pose, LANE.span, intervalMs, leadMs);
      traces.forEach(({ drawn }, side) => {
        const to = jointOf(predicted, WRISTS[side]);
        const from = drawn.at(-1) ?? to;
        // A limb starts on its way in the tick that is being drawn: half a tick ago, on average.
        const startMs = atMs - TICK_MS / 2;
        for (const share of [0.5, 1]) {
          drawn.push({ ...between(from, to, share), atMs: startMs + share * intervalMs });
        }
      });
    }
    return traces;
  };
}

/** How far each drawn step is from the true one. A rubbery limb has much of this. */
function wobble(traces: Trace[]): number {
  return mean(traces.flatMap(({ drawn, trueAt }) =>
    drawn.slice(1).map((to, n) => {
      const [from, a, b] = [drawn[n], trueAt(drawn[n].atMs), trueAt(to.atMs)];
      return distance({ x: to.x - from.x, y: to.y - from.y }, { x: b.x - a.x, y: b.y - a.y });
    })
  ));
}

const takes = takesFor("fitting");
const scorers = Object.values(CAMERAS).map((kind) => {
  const films = takes.map((take) =>
    film(kind, (ms) => playTake(take, ms / 1000, LANE, createPose()), lengthMs(take))
  );
  const rest = film(kind, () => playTake(takes[0], 0, LANE, createPose()), 10_000);
  const measure = (model: MotionModel) => {
    const traces = films.flatMap((draw) => draw(model));
    return [swingDistance(traces), lagMs(traces), wobble(traces), jitter(rest(model))];
  };
  const plain = measure({ ...MOTION_MODEL, boldness: 0 });
  return (model: MotionModel) => measure(model).map((value, n) => value / plain[n]);
});

/** Each measure is a share of what it is with no prediction. Rest may tremble a tenth more. */
function cost(model: MotionModel): number {
  return mean(scorers.map((score) => {
    const [swing, lag, wobble, jitter] = score(model);
    return swing + 0.6 * lag + 0.8 * wobble + Math.max(0, jitter - 1.1);
  }));
}

const source = { seed: 1 };
const tries = Number(Deno.args[0] ?? 600);
let best = { model: MOTION_MODEL, cost: cost(MOTION_MODEL) };
for (let done = 0; done < tries; done++) {
  const model = { ...best.model };
  for (const key of Object.keys(model) as (keyof MotionModel)[]) {
    const reach = (key.endsWith("Jerk") ? 2 : 0.5) * (1.1 - done / tries);
    if (random(source) > 0.35) continue;
    model[key] = rounded(model[key] * Math.exp(reach * (2 * random(source) - 1)));
  }
  const tried = { model, cost: cost(model) };
  if (tried.cost < best.cost) best = tried;
}
console.log(best, "swing, lag, wobble, jitter:", scorers.map((of) => of(best.model).map(rounded)));
