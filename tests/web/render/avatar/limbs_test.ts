import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { createPose, setJoint } from "../../../../shared/body/pose.ts";
import { JOINT, SEGMENTS } from "../../../../shared/body/skeleton.ts";
import { strokeSegments } from "../../../../web/render/avatar/limbs.ts";

/** The lines that are drawn for the two collarbones, with the right shoulder at a place. */
function collarbones(x: number, y: number) {
  const pose = createPose();
  setJoint(pose, JOINT.spine_shoulder, 500, 300);
  setJoint(pose, JOINT.l_shoulder, 400, 300);
  setJoint(pose, JOINT.r_shoulder, x, y);
  const lines: number[][] = [];
  const context = {
    beginPath() {},
    stroke() {},
    moveTo: (x: number, y: number) => lines.push([x, y]),
    lineTo: (x: number, y: number) => lines.at(-1)!.push(Math.round(x), y),
  } as unknown as CanvasRenderingContext2D;
  const segments = [JOINT.l_shoulder, JOINT.r_shoulder].map((joint) => SEGMENTS[joint - 1]);
  strokeSegments(context, pose, segments, "#ffffff", 0);
  return lines;
}

describe("drawn limbs", () => {
  it("are one stroke where two lie in a line", () => {
    assert.deepEqual(collarbones(600, 301), [[400, 300, 600, 301]]);
  });

  it("keep every bend, and a limb that folds back on another", () => {
    for (const [x, y] of [[600, 310], [450, 300], [300, 300]]) {
      assert.deepEqual(collarbones(x, y), [[500, 300, 400, 300], [500, 300, x, y]]);
    }
  });
});
