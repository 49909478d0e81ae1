import { JOINT } from "../../../shared/body/skeleton.ts";
import { DANCE_SECONDS, dancerAt } from "../../../web/pose/drawn/dance.ts";
import { jointOf } from "../../../web/pose/retarget/joints.ts";
import { figureVideo } from "../../support/camera/figure_video.ts";
import { drawnMovement, truePoses } from "../../support/camera/filmed.ts";
import { mean, pathOf, type Trace } from "../feel/measures.ts";
import { lamp, type Sample, type Swing } from "./swings.ts";

const DANCE_MS = DANCE_SECONDS * 1000;

/** The demo's dance, with a lamp that is lit for its first half. */
export function danceVideo(): Promise<string> {
  return figureVideo({
    scene: (seconds) => [dancerAt(seconds), lamp(seconds < DANCE_SECONDS / 2)],
  });
}

/** The true left fingertips through one dance, in the arena. */
const FINGERTIPS = pathOf(
  truePoses(drawnMovement((ms) => dancerAt(ms / 1000)), -DANCE_MS, DANCE_MS, 10)
    .slice(DANCE_MS / 10).map((pose) => jointOf(pose, JOINT.l_hand_tip)),
  10,
);

/**
 * The height of the drawn hand beside the true one's, each about its own mean, from the first
 * change of the lamp to the last. The changes say where in the dance the camera was.
 */
export function danceTrace(changes: Swing[], samples: Sample[]): Trace {
  if (changes.length < 2) throw new Error("Cannot time the dance: its lamp is not seen to change");
  const heightAt = (ms: number) => {
    const next = changes.findIndex(({ atMs }) => atMs > ms);
    const index = next < 0 ? changes.length - 1 : Math.max(next, 1);
    const [from, to] = [changes[index - 1], changes[index]];
    const halves = (from.isUp ? 2 : 3) + (ms - from.atMs) / (to.atMs - from.atMs);
    return FINGERTIPS(halves % 2 * DANCE_MS / 2).y;
  };
  const during = samples.filter(({ atMs }) =>
    atMs > changes[0].atMs && atMs < changes.at(-1)!.atMs
  );
  if (during.length === 0) throw new Error("Cannot time the dance: no hand is drawn");
  const drawnMean = mean(during.map(({ y }) => y));
  const trueMean = mean(during.map(({ atMs }) => heightAt(atMs)));
  return {
    drawn: during.map(({ atMs, y }) => ({ atMs, x: 0, y: y - drawnMean })),
    trueAt: (ms) => ({ x: 0, y: heightAt(ms) - trueMean }),
  };
}
