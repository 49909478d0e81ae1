import { hasSegment, JOINT, SEGMENTS } from "../../../shared/body/skeleton.ts";
import { distance, LEFT, middleOf, NOSE, type Point } from "../../../web/pose/landmarks.ts";
import type { RawFrame } from "../../support/pose_lab/lab.ts";
import { inArena, inPicture, type Placed } from "../../support/pose_lab/placed_poses.ts";
import { quantile } from "../../support/quantile.ts";
import type { Clip } from "./clips.ts";

type Run = (Placed | null)[];

/** The visibility above which a raw landmark would usually be drawn. */
const VISIBLE = 0.5;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const count = <T>(items: T[], test: (item: T, index: number) => unknown) =>
  items.filter(test).length;

/** Segments from a hip down, over all frames. */
function legSegments(runs: Run[], raw: RawFrame[]) {
  const legs = SEGMENTS.filter(({ to }) => to >= JOINT.l_hip);
  const rawLegs = [LEFT.hip, LEFT.knee].flatMap((at) => [[at, at + 2], [at + 1, at + 3]]);
  return {
    ours: sum(
      runs.flat().map((placed) => count(legs, (leg) => hasSegment(placed?.pose.seen ?? 0, leg))),
    ),
    raw: sum(
      raw.flatMap(({ poses }) => poses).map((found) =>
        count(rawLegs, (ends) => ends.every((at) => found[at].visibility > VISIBLE))
      ),
    ),
  };
}

/** Units a frame that the head and shoulders move on average; raw at the same scale. */
function jitter(run: Run, raw: RawFrame[]) {
  const meanStep = (paths: (Point | null | undefined)[][]) => {
    const steps = paths.flatMap((path) =>
      path.flatMap((point, n) => point && path[n - 1] ? [distance(point, path[n - 1]!)] : [])
    );
    return sum(steps) / steps.length;
  };
  const scale = quantile(run.flatMap((placed) => placed ? [placed.transform.scale] : []), 0.5);
  const joints = ["head", "l_shoulder", "r_shoulder"] as const;
  const landmarks = [NOSE, LEFT.shoulder, LEFT.shoulder + 1];
  return {
    ours: meanStep(joints.map((name) => run.map((placed) => inArena(placed, name)))),
    raw: scale * meanStep(landmarks.map((at) => raw.map(({ poses }) => poses[0]?.[at]))),
  };
}

/** Milliseconds by which our wrists trail the raw ones along their path: the median of swings. */
function lagMs(run: Run, raw: RawFrame[], times: number[]) {
  const lags = (["l_wrist", "r_wrist"] as const).flatMap((name, side) =>
    run.flatMap((placed, n) => {
      const ours = inPicture(placed, name);
      const [before, now, after] = [n - 1, n, n + 1].map((at) =>
        raw[at]?.poses[0]?.[LEFT.wrist + side]
      );
      if (!ours || !before || !now || !after) return [];
      const elapsedMs = times[n + 1] - times[n - 1];
      const [vx, vy] = [(after.x - before.x) / elapsedMs, (after.y - before.y) / elapsedMs];
      const unitsPerSecond = 1000 * Math.hypot(vx, vy) * placed!.transform.scale;
      if (unitsPerSecond < 300) return [];
      return [((now.x - ours.x) * vx + (now.y - ours.y) * vy) / (vx * vx + vy * vy)];
    })
  );
  return lags.length < 20 ? null : quantile(lags, 0.5);
}

/** From hand tip to hand tip along the arms, at the 90th percentile, when they are least foreshortened. */
function armSpan(run: Run, raw: RawFrame[]) {
  const along = (points: (Point | null)[]) =>
    points.includes(null)
      ? []
      : [sum(points.slice(1).map((point, n) => distance(point!, points[n]!)))];
  const arm = ["hand_tip", "wrist", "elbow", "shoulder"] as const;
  const joints = [
    ...arm.map((name) => `l_${name}` as const),
    ...arm.toReversed().map((name) => `r_${name}` as const),
  ];
  const rawArm = [LEFT.index, LEFT.wrist, LEFT.elbow, LEFT.shoulder];
  const landmarks = [...rawArm, ...rawArm.toReversed().map((at) => at + 1)];
  return {
    ours: quantile(
      run.flatMap((placed) => along(joints.map((name) => inArena(placed, name)))),
      0.9,
    ),
    rawPixels: quantile(
      raw.flatMap(({ poses }) => poses).flatMap((found) =>
        along(landmarks.map((at) => found[at].visibility > VISIBLE ? found[at] : null))
      ),
      0.9,
    ),
  };
}

/** Frames in which people who never cross are not in their order from the picture's right. */
function swaps(runs: Run[]) {
  return count(runs[0], (_, frame) => {
    const xs = runs.flatMap((run) => inPicture(run[frame], "spine_shoulder")?.x ?? []);
    return xs.some((x, n) => x > xs[n - 1]);
  });
}

export function measure(clip: Clip, times: number[], runs: Run[], raw: RawFrame[]) {
  const isPasserBy = (chest: Point | null | undefined, frame: number) =>
    chest && clip.isPasserBy!(chest, times[frame] / 1000);
  const isAlone = clip.people === 1;
  return {
    frames: times.length,
    tracked: {
      ours: count(times, (_, frame) => runs.every((run) => run[frame])),
      raw: count(raw, ({ poses }) => poses.length >= clip.people),
    },
    onPasserBy: clip.isPasserBy
      ? {
        ours: count(runs[0], (placed, n) => isPasserBy(inPicture(placed, "spine_shoulder"), n)),
        raw: count(
          raw,
          ({ poses }, n) => isPasserBy(poses[0] && middleOf(poses[0], "shoulder"), n),
        ),
      }
      : null,
    swaps: isAlone ? null : swaps(runs),
    legSegments: clip.isUpperBody ? legSegments(runs, raw) : null,
    jitter: clip.isStill ? jitter(runs[0], raw) : null,
    lagMs: isAlone ? lagMs(runs[0], raw, times) : null,
    armSpan: armSpan(runs[0], raw),
  };
}
