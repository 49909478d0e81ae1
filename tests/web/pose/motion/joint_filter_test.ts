import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { GRIP_LEFT } from "../../../../shared/body/pose.ts";
import { ALL_JOINTS, hasJoint, JOINT } from "../../../../shared/body/skeleton.ts";
import { between, distance } from "../../../../web/pose/landmarks.ts";
import { JointFilter } from "../../../../web/pose/motion/joint_filter.ts";
import { jointOf } from "../../../../web/pose/retarget/joints.ts";
import { ballSpeed, hardSwingMisses, SWINGERS } from "../../../bench/feel/swings.ts";
import { drawnMovement, truePoses } from "../../../support/camera/filmed.ts";
import { CAMERAS } from "../../../support/camera/sim_camera.ts";

const { person } = SWINGERS.adult;
const poseOf = (arms) => drawnMovement(() => ({ ...person, ...arms })).poseAt(0);
const placed = (pose, joint) =>
  jointOf(truePoses({ span: person.span, poseAt: () => pose }, 0, 0, 10)[0], joint);

/** The same picture, with the model's left and right arms confused. */
function swapped(pose) {
  const joints = pose.joints.slice();
  const [left, right, end] = [JOINT.l_shoulder * 2, JOINT.r_shoulder * 2, JOINT.l_hip * 2];
  joints.set(pose.joints.subarray(right, end), left);
  joints.set(pose.joints.subarray(left, right), right);
  return { ...pose, joints, grip: [0, 2, 1, 3][pose.grip] };
}

for (const [name, camera] of Object.entries(CAMERAS)) {
  describe(`a ball before a ${name} camera`, () => {
    const still = poseOf({ left: [40, 40] });
    /** The fastest that it leaves over a few tries, when the model errs for some frames. */
    const speed = (wrong, frames, ball) => {
      const lastMs = 200 + frames * 1000 / camera.posesPerSecond;
      const poseAt = (ms) => ms > 200 && ms <= lastMs ? wrong : still;
      return Math.max(
        ...[1, 2, 3].map((seed) => ballSpeed({ span: person.span, poseAt }, ball, camera, seed)),
      );
    };

    it("is hit by a swing of up to 16 m/s, from an adult, a child or a desk", () => {
      for (const [who, swinger] of Object.entries(SWINGERS)) {
        for (const peak of [8, 12, 16]) {
          assert.equal(hardSwingMisses(swinger, camera, peak, 3), 0, `${who} at ${peak} m/s`);
        }
      }
    });

    it("is not launched when the arm is misplaced across it for a frame, or for several", () => {
      const ball = placed(poseOf({ left: [80, 80] }), JOINT.l_wrist);
      for (const frames of [1, 2, 5]) {
        assert.equal(speed(poseOf({ left: [120, 120] }), frames, ball), 0, `${frames} frames`);
      }
    });

    it("is not launched when left and right swap for a frame, or for good", () => {
      const ball = between(placed(still, JOINT.l_wrist), placed(still, JOINT.l_hip), 0.45);
      for (const frames of [1, 100]) assert.equal(speed(swapped(still), frames, ball), 0);
    });
  });
}

describe("the joint filter", () => {
  it("gives a swapped hand back its grip, and believes a swap that lasts", () => {
    const filter = new JointFilter();
    const pose = poseOf({ left: [130, 150] });
    filter.update(pose, person.span, 33);
    const frames = Array.from(
      { length: 20 },
      () => structuredClone(filter.update(swapped(pose), person.span, 33)),
    );
    assert.deepEqual([frames[0].grip, frames[0].seen], [GRIP_LEFT, ALL_JOINTS]);
    assert.equal(frames.filter(({ seen }) => !hasJoint(seen, JOINT.l_wrist)).length, 1);
    assert.deepEqual(frames.at(-1), swapped(pose));
  });

  it("holds back no sudden stop", () => {
    const filter = new JointFilter();
    const poses = [20, 27, 45, 70, 100, 130, 130].map((at) => poseOf({ left: [at, at] }));
    const [last] = poses.map((pose) => filter.update(pose, person.span, 33));
    assert.ok(distance(jointOf(last, JOINT.l_wrist), jointOf(poses.at(-1), JOINT.l_wrist)) < 1);
  });
});
