import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import { ARENA_WIDTH, laneAt } from "../../../../shared/world/arena.ts";
import { LEFT } from "../../../../web/pose/landmarks.ts";
import { Follower } from "../../../../web/pose/retarget/follower.ts";
import { ARMS_OUT, landmarksOf } from "../../../support/camera/drawn_landmarks.ts";

const PICTURE = { width: 640, height: 480 };

/** The x of each joint, frame by frame, for someone at `x` in the picture. */
function xsOf(x: number, isSideOn: boolean): number[][] {
  const outwards = Math.sign(x - 320);
  const landmarks = landmarksOf({ x, y: 150, span: 300, ...ARMS_OUT }).map((point, index) => {
    const isArm = index >= LEFT.elbow && index < LEFT.hip;
    const sideOn = isArm ? x + outwards * (Math.abs(point.x - x) - 30) : x;
    return isSideOn ? { ...point, x: sideOn } : point;
  });
  const follower = new Follower(false);
  return Array.from({ length: 60 }, () => {
    const { joints } = follower.update({ landmarks, occupant: 1 }, PICTURE, laneAt(0, 1), 33);
    return [...joints].filter((_, at) => at % 2 === 0);
  });
}

describe("a player at the arena's side", () => {
  it("has every joint inside it, facing the camera or side-on", () => {
    for (const x of [150, 490]) {
      const xs = [true, false].flatMap((isSideOn) => xsOf(x, isSideOn).flat());
      assert.ok(Math.min(...xs) >= 0 && Math.max(...xs) <= ARENA_WIDTH);
    }
  });

  it("stands back from it when side-on, so that the arms keep their length", () => {
    const xs = xsOf(150, true).at(-1)!;
    assert.ok(xs[JOINT.l_hand_tip] > ARENA_WIDTH - 30);
    assert.ok(xs[JOINT.l_hand_tip] - xs[JOINT.spine_shoulder] > 240);
  });
});
