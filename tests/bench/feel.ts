/** From the real hand to the drawn limb: motion capture through the product's tracking and room. */
import { distance } from "../../web/pose/landmarks.ts";
import { takeMovement } from "../support/camera/filmed.ts";
import { isRecorded } from "../support/world/mocap.ts";
import { quantile, rounded } from "../support/quantile.ts";
import { type CameraKind, CAMERAS } from "../support/camera/sim_camera.ts";
import { jitter, lagMs, swingDistance, type Trace } from "./feel/measures.ts";
import { type Setting, Studio } from "./feel/studio.ts";
import { hardSwingMisses, swing, SWINGERS } from "./feel/swings.ts";
import { lengthMs, takesFor } from "./feel/takes.ts";

/** Metres a second at the wrist: of swings that stop dead, and of hard ones. */
const STOP_PEAKS = [2, 3, 4, 5, 6];
const HARD_PEAKS = [6, 8, 10, 11, 12, 14, 16];

/** Milliseconds of a take that are left out, since it turns round at its start. */
const TURN_MS = 400;

/** Units that the drawn wrist goes past where a swing of `ms` ends, in the way that it was going. */
function overshoot({ drawn, trueAt }: Trace, ms: number): number {
  const [near, end] = [trueAt(0.85 * ms), trueAt(ms + 100)];
  const past = drawn.map(({ x, y }) =>
    ((x - end.x) * (end.x - near.x) + (y - end.y) * (end.y - near.y)) / distance(near, end)
  );
  return Math.max(0, ...past);
}

async function measure(setting: Setting, seeds: number) {
  const studio = await Studio.open(setting);
  const takes = takesFor("figures");
  const [moving, resting, overshoots]: [Trace[], Trace[], number[]] = [[], [], []];
  let seed = 0;
  for (let round = 0; round < seeds; round++) {
    for (const take of takes) {
      const movement = takeMovement(take);
      moving.push(...await studio.film(movement, TURN_MS, lengthMs(take) - 100, ++seed));
      const frozen = { ...movement, poseAt: () => movement.poseAt(0) };
      resting.push(...await studio.film(frozen, 0, 2000, ++seed));
    }
    for (const peak of [...STOP_PEAKS, ...STOP_PEAKS]) {
      const movement = swing(SWINGERS.adult, 90, peak);
      const [wrist] = await studio.film(movement, 0, movement.ms + 600, ++seed);
      overshoots.push(overshoot(wrist, movement.ms));
    }
  }
  return {
    lagMs: lagMs(moving),
    swingDistance: rounded(swingDistance(moving)),
    jitter: rounded(jitter(resting)),
    overshoot: rounded(quantile(overshoots, 0.95)),
  };
}

function hardSwings(camera: CameraKind, tries: number, leadMs?: () => number) {
  const misses = Object.entries(SWINGERS).map(([name, swinger]): [string, number] => [
    name,
    HARD_PEAKS.reduce((sum, at) => sum + hardSwingMisses(swinger, camera, at, tries, leadMs), 0),
  ]);
  return {
    hardSwingMisses: misses.reduce((sum, [, count]) => sum + count, 0),
    hardSwingMissesBy: Object.fromEntries(misses),
    hardSwings: misses.length * HARD_PEAKS.length * tries,
  };
}

export async function run({ quick }: { quick: boolean }): Promise<object> {
  const [seeds, tries] = quick ? [1, 5] : [3, 20];
  const compare = async (setting: Omit<Setting, "prediction">) => {
    const on = await measure({ ...setting, prediction: "on" }, seeds);
    const off = await measure({ ...setting, prediction: "off" }, seeds);
    const swingError = rounded(on.swingDistance / off.swingDistance);
    return [{ ...on, swingError }, { ...off, swingError: 1 }];
  };
  const onDevice = async (camera: CameraKind) => {
    const [on, off] = await compare({ camera });
    const noPrediction = { ...off, ...hardSwings(camera, tries, () => 0) };
    return { ...on, ...hardSwings(camera, tries), noPrediction };
  };
  const [phone, slow] = [await onDevice(CAMERAS.phone), await onDevice(CAMERAS.slow)];
  const tv = { camera: CAMERAS.phone, tv: true };
  const [on, noPrediction] = await compare(tv);
  const asForDevice = await measure({ ...tv, prediction: "device" }, seeds);
  const besideTv = { ...on, noPrediction, asForDevice };

  console.log(`${isRecorded ? "Recorded" : "Generated"} motion, at an arm span of 600 units:`);
  console.table({
    "phone": phone,
    "phone, no prediction": phone.noPrediction,
    "slow": slow,
    "slow, no prediction": slow.noPrediction,
    "beside a TV": besideTv,
    "beside a TV, as for the device": asForDevice,
    "beside a TV, no prediction": noPrediction,
  }, ["lagMs", "swingDistance", "swingError", "jitter", "overshoot", "hardSwingMisses"]);
  return { phone, slow, besideTv };
}
