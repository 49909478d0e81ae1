/** Human motion for tests and benchmarks: recorded where the data is there, and else generated. */
import { GRIP_LEFT, GRIP_RIGHT, type Pose } from "../../../shared/body/pose.ts";
import { ALL_JOINTS, JOINT, JOINT_COUNT, JOINT_NAMES } from "../../../shared/body/skeleton.ts";
import type { Lane } from "../../../shared/world/arena.ts";
import { random } from "../../../shared/world/random.ts";
import { dataPath, hasData } from "../data.ts";

/** Thirty frames a second of x, y for each joint: mirrored, y down, in arm spans from the shoulders. */
export interface Take {
  name: string;
  frames: number[][];
}

const FPS = 30;

/** Metres from hand tip to hand tip of the adults in the recordings. */
const SPAN = 1.75;

/** Whether `loadTakes` gives recordings of people. */
export const isRecorded = hasData;

export function loadTakes(): Take[] {
  if (!hasData) return Array.from({ length: 10 }, (_, index) => generatedTake(index));
  return [...Deno.readDirSync(dataPath("mocap"))]
    .map(({ name }) => name).filter((name) => name.endsWith(".json")).sort()
    .map(recordedTake);
}

/** Fills in a take's pose at a time, in a lane. The take plays forth and back, so it never jumps. */
export function playTake({ frames }: Take, seconds: number, lane: Lane, pose: Pose): Pose {
  const last = frames.length - 1;
  const at = last - Math.abs(seconds * FPS % (2 * last) - last);
  const index = Math.min(Math.floor(at), last - 1);
  const [before, after] = [frames[index], frames[index + 1]];
  const { joints } = pose;
  for (let i = 0; i < joints.length; i++) {
    const value = before[i] + (after[i] - before[i]) * (at - index);
    joints[i] = (i % 2 ? lane.shoulderY : lane.centre) + value * lane.span;
  }
  const isUp = (hand: number) => joints[hand * 2 + 1] < joints[JOINT.spine_base * 2 + 1];
  pose.seen = ALL_JOINTS;
  pose.grip = (isUp(JOINT.l_hand) ? GRIP_LEFT : 0) | (isUp(JOINT.r_hand) ? GRIP_RIGHT : 0);
  return pose;
}

/** Adds a tracker's noise: normal, with a standard deviation in units, to every coordinate. */
export function addNoise(pose: Pose, sigma: number, source: { seed: number }): Pose {
  for (let i = 0; i < pose.joints.length; i += 2) {
    const size = sigma * Math.sqrt(-2 * Math.log(1 - random(source)));
    const angle = 2 * Math.PI * random(source);
    pose.joints[i] += size * Math.cos(angle);
    pose.joints[i + 1] += size * Math.sin(angle);
  }
  return pose;
}

function recordedTake(file: string): Take {
  const take: { joints: string[]; frames: number[][] } = JSON.parse(
    Deno.readTextFileSync(dataPath(`mocap/${file}`)),
  );
  const columns = JOINT_NAMES.map((name) => take.joints.indexOf(name) * 2);
  const mean = (column: number) =>
    take.frames.reduce((sum, frame) => sum + frame[column], 0) / take.frames.length;
  const x = mean(columns[JOINT.spine_shoulder]);
  const y = mean(columns[JOINT.spine_shoulder] + 1);
  return {
    name: file.replace(".json", ""),
    frames: take.frames.map((frame) =>
      columns.flatMap((column) => [(x - frame[column]) / SPAN, (y - frame[column + 1]) / SPAN])
    ),
  };
}

/** Someone who sways and swings both arms, each take at a pace of its own. */
function generatedTake(index: number): Take {
  const frames = Array.from({ length: 8 * FPS }, (_, count) => {
    const beat = count / FPS * (2 + index * 0.35) + index;
    const sway = 0.1 * Math.sin(beat * 0.4);
    const frame = new Array<number>(JOINT_COUNT * 2);
    const put = (joint: number, x: number, y: number) => frame.splice(joint * 2, 2, x + sway, y);
    [0.3, 0.15, 0, -0.05, -0.13].forEach((y, joint) => put(joint, 0, y));
    for (
      const [shoulder, hip, out] of [[JOINT.l_shoulder, JOINT.l_hip, -1], [
        JOINT.r_shoulder,
        JOINT.r_hip,
        1,
      ]]
    ) {
      const upper = 0.9 * Math.sin(beat + out);
      const lower = upper - 0.6 + 0.6 * Math.sin(beat * 1.7);
      const elbowX = 0.1 + 0.16 * Math.cos(upper);
      const elbowY = 0.16 * Math.sin(upper);
      put(shoulder, out * 0.1, 0);
      [0, 0.15, 0.19, 0.24, 0.21].forEach((along, n) =>
        put(
          shoulder + 1 + n,
          out * (elbowX + along * Math.cos(lower)),
          elbowY + along * Math.sin(lower),
        )
      );
      [0.32, 0.55, 0.79, 0.82].forEach((y, n) => put(hip + n, out * (0.06 + 0.02 * n), y));
    }
    return frame;
  });
  return { name: `generated ${index}`, frames };
}
