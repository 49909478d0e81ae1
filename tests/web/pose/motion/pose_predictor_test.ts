import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { JOINT, SEGMENTS } from "../../../../shared/body/skeleton.ts";
import { dancerAt } from "../../../../web/pose/drawn/dance.ts";
import { distance } from "../../../../web/pose/landmarks.ts";
import { PosePredictor } from "../../../../web/pose/motion/pose_predictor.ts";
import { jointOf } from "../../../../web/pose/retarget/joints.ts";
import { jitter, lagMs } from "../../../bench/feel/measures.ts";
import { Studio } from "../../../bench/feel/studio.ts";
import { swing, SWINGERS } from "../../../bench/feel/swings.ts";
import { assertNear } from "../../../support/assert_near.ts";
import { drawnMovement } from "../../../support/camera/filmed.ts";
import { CAMERAS, SimTracker } from "../../../support/camera/sim_camera.ts";

const DANCE = drawnMovement((ms) => dancerAt(ms / 1000));

async function film(movement, setting) {
  return (await Studio.open({ camera: CAMERAS.phone, ...setting })).film(movement, 0, 3000, 1);
}

describe("a predicted pose", () => {
  it("is drawn with under half the lag", async () => {
    const off = lagMs(await film(DANCE, { prediction: "off" }));
    assertNear(off, 70 + 33, 12);
    assertNear(lagMs(await film(DANCE, { prediction: "on" })), 0, off / 2);
  });

  it("goes further for a TV", async () => {
    const forDevice = lagMs(await film(DANCE, { tv: true, prediction: "device" }));
    assert.ok(lagMs(await film(DANCE, { tv: true, prediction: "on" })) < forDevice - 25);
  });

  it("trembles no more at rest than a measured one", async () => {
    const still = { ...DANCE, poseAt: () => DANCE.poseAt(0) };
    const measured = jitter(await film(still, { prediction: "off" }));
    assert.ok(jitter(await film(still, { tv: true, prediction: "on" })) < 1.2 * measured);
  });

  it("keeps the bones' lengths in a swing, and stays where the swing stops", () => {
    const predictor = new PosePredictor();
    const { poseAt, span, ms } = swing(SWINGERS.adult, 120, 6);
    for (let atMs = 0; atMs < ms + 500; atMs += 33) {
      const real = poseAt(atMs);
      const pose = predictor.update(real, span, 33, 150);
      for (const { from, to } of SEGMENTS) {
        const length = (of) => distance(jointOf(of, from), jointOf(of, to));
        assert.ok(length(pose) < 1.001 * length(real) && length(pose) > 0.74 * length(real));
      }
      const off = distance(jointOf(pose, JOINT.l_wrist), jointOf(real, JOINT.l_wrist));
      if (atMs > ms + 33) assert.ok(off < 0.03 * span, `${off} px at ${atMs} ms`);
    }
  });

  it("stays ahead of a steady move through a frame that the camera repeats", () => {
    const predictor = new PosePredictor();
    const start = DANCE.poseAt(0);
    const ahead = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 11].map((frame) => {
      const pose = { ...start, joints: start.joints.map((at, i) => i % 2 ? at : at + 10 * frame) };
      return predictor.update(pose, DANCE.span, 33, 100).joints[0] - pose.joints[0];
    });
    assert.ok(ahead.at(-1) > 0.4 * ahead.at(-2) && ahead.at(-2) > 20, `${ahead}`);
  });

  it("stays near a true pose that is given tick by tick", () => {
    const tracker = new SimTracker(CAMERAS.phone, 1);
    const errors = [];
    for (let nowMs = 0; nowMs < 3000; nowMs += 1000 / 60) {
      const sent = tracker.track(DANCE.poseAt(nowMs), DANCE.span, nowMs);
      if (!sent || nowMs < 1000) continue;
      const truth = DANCE.poseAt(nowMs + sent.intervalMs);
      errors.push(distance(jointOf(sent.pose, JOINT.l_wrist), jointOf(truth, JOINT.l_wrist)));
    }
    assertNear(errors.length, 58, 4);
    assert.ok(Math.max(...errors) < 0.12 * DANCE.span, `${Math.max(...errors)}`);
  });
});
