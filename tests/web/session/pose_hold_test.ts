import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createPose, setJoint } from "../../../shared/body/pose.ts";
import { POSE_LIFETIME } from "../../../shared/body/pose_tween.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { HOLD_LOOK_MS, PoseHold } from "../../../web/session/pose_hold.ts";

/** When a pose tracked at time 0 is sent again, in the three seconds after. */
function repeats(seen: boolean): number[] {
  const pose = createPose();
  if (seen) setJoint(pose, 4, 960, 400);
  const hold = new PoseHold();
  hold.keep(pose, 0);
  const looks = Array.from({ length: 3000 / HOLD_LOOK_MS }, (_, look) => look * HOLD_LOOK_MS);
  return looks.filter((now) => hold.due(now));
}

describe("holding a slow tracker's pose", () => {
  it("repeats it before its limbs would go, for a second and no longer", () => {
    const times = repeats(true);
    times.forEach((time, i) => assert.ok(time - (times[i - 1] ?? 0) < POSE_LIFETIME * TICK_MS));
    assert.ok(times.at(-1)! >= 800 && times.at(-1)! <= 1000);
  });

  it("leaves a tracker of ten frames a second alone", () => {
    assert.ok(repeats(true)[0] > 100);
  });

  it("repeats nothing of someone who is out of the picture", () => {
    assert.deepEqual(repeats(false), []);
  });
});
