/** How often and how well the wrists are measured by a model that is slower than its camera. */
import type { Page } from "playwright-core";
import { Flow } from "../../../web/pose/flow/flow.ts";
import type { Pixels } from "../../../web/pose/flow/patch.ts";
import { distance, type Landmarks, LEFT, type Point } from "../../../web/pose/landmarks.ts";
import type { Detection } from "../../../web/pose/model/detector.ts";
import { dataPath } from "../../support/data.ts";
import { detect, detectRaw, type Frame, type RawFrame } from "../../support/pose_lab/lab.ts";
import { quantile, rounded } from "../../support/quantile.ts";
import { mean } from "../feel/measures.ts";

/** For each frame, the left and the right wrist where they are known. */
export type Truth = (Point | undefined)[][];

/** A measurement of the frame `of`, which was known by the time of the frame `at`. */
interface Measurement {
  of: number;
  at: number;
  landmarks: Landmarks;
}

export function publishedWrists(): Truth {
  const frames: Record<string, Point>[] = JSON.parse(
    Deno.readTextFileSync(dataPath("clips", "pose_1.json")),
  );
  return frames.map(({ left_wrist, right_wrist }) => [left_wrist, right_wrist]);
}

/** For a clip with no published landmarks: the raw model's, when it has every frame and is sure. */
export function modelWrists(raw: RawFrame[]): Truth {
  return raw.map(({ poses: [landmarks] }) =>
    [0, 1].map((side) => landmarks?.[LEFT.wrist + side])
      .map((wrist) => wrist?.visibility > 0.6 ? wrist : undefined)
  );
}

/** The patches see each frame as it comes, and the model's answers come `stride` frames late. */
function replay(detections: Detection[], frames: Frame[], halves: Pixels[], stride: number) {
  const flow = new Flow();
  const measurements: Measurement[] = [];
  frames.forEach(({ atMs }, at) => {
    const detection = detections[at / stride - 1];
    if (detection) {
      const [isOvertaken] = flow.anchor(detection.sightings, detection.stampMs);
      const [found] = detection.sightings;
      if (found && !isOvertaken) measurements.push({ of: at - stride, at, ...found });
    }
    const [followed] = flow.advance({ stampMs: atMs, pixels: halves[at] });
    if (followed) measurements.push({ of: at, at, ...followed });
  });
  return measurements;
}

function score(measurements: Measurement[], truth: Truth) {
  const misses = ({ landmarks }: Measurement, frame: number) =>
    truth[frame].flatMap((wrist, side) =>
      wrist ? [distance(wrist, landmarks[LEFT.wrist + side])] : []
    );
  const errors = measurements.flatMap((measurement) => misses(measurement, measurement.of));
  const shown = truth.flatMap((_, frame) => {
    const latest = measurements.findLast(({ at }) => at <= frame);
    return latest ? misses(latest, frame) : [];
  });
  const fresh = measurements.filter(({ of }, n) =>
    measurements.slice(0, n).every((m) => m.of < of)
  );
  return {
    updates: fresh.length,
    errorPx: rounded(mean(errors)),
    errorP95Px: rounded(quantile(errors, 0.95)),
    shownErrorPx: rounded(mean(shown)),
  };
}

/** Aloft beside the bare landmarker, when the model takes as long as `stride` of the frames. */
export async function compareWrists(
  page: Page,
  { frames, halves, truth }: { frames: Frame[]; halves: Pixels[]; truth: Truth },
  stride: number,
) {
  const taken = frames.filter((_, n) => n % stride === 0 && n + stride < frames.length);
  const ours = score(replay(await detect(page, taken), frames, halves, stride), truth);
  const bare = score(
    (await detectRaw(page, taken)).flatMap(({ poses }, n) =>
      poses.map((landmarks) => ({ of: n * stride, at: (n + 1) * stride, landmarks }))
    ),
    truth,
  );
  return { updatesOverBare: rounded(ours.updates / bare.updates), ours, bare };
}
