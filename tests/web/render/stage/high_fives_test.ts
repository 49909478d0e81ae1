import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createPose, setJoint } from "../../../../shared/body/pose.ts";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import { type HighFive, HighFives } from "../../../../web/render/stage/high_fives.ts";

/** Two people whose inner hands are these distances apart, one for each second. */
function highFivesOf(gaps: number[], handY = 400) {
  const highFives = new HighFives();
  const found: HighFive[] = [];
  gaps.forEach((gap, second) => {
    const bodies = [-1, 1].map((side, slot) => {
      const pose = createPose();
      setJoint(pose, JOINT.spine_mid, 960 + side * 300, 600);
      setJoint(pose, side < 0 ? JOINT.r_hand : JOINT.l_hand, 960 + side * gap / 2, handY);
      return { slot, pose };
    });
    highFives.look(bodies, second * 60, (highFive) => found.push(highFive));
  });
  return found;
}

describe("a high five", () => {
  it("is made where two players' hands meet, once however long they stay", () => {
    assert.deepEqual(highFivesOf([300, 40, 90, 40, 40, 40]), [{ x: 960, y: 400, slots: [0, 1] }]);
  });

  it("is made again after they have parted", () => {
    assert.equal(highFivesOf([300, 40, 300, 300, 40]).length, 2);
  });

  it("is not made by a near miss, or by hanging hands", () => {
    assert.deepEqual([highFivesOf([300, 100, 300]), highFivesOf([300, 40], 750)], [[], []]);
  });
});
