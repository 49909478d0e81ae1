import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { sampleBody } from "../../../shared/body/body.ts";
import { placeHand } from "../../../shared/body/hands.ts";
import { createPose, setJoint } from "../../../shared/body/pose.ts";
import { hasJoint, JOINT, JOINT_COUNT } from "../../../shared/body/skeleton.ts";
import { assertNear } from "../../support/assert_near.ts";
import { stepGame } from "../../support/world/games.ts";
import { forearm, givePose, play, withBalls } from "../../support/world/scenes.ts";

/** Units to a metre, for the largest body. */
const METRE = 400;

/** A person's shoulders at x = 700, and a level left forearm if its height is given. */
function person(y) {
  const pose = createPose();
  setJoint(pose, JOINT.spine_shoulder, 700, 600);
  if (y === undefined) return pose;
  setJoint(pose, JOINT.l_elbow, 670, y);
  setJoint(pose, JOINT.l_wrist, 510, y);
  return pose;
}

const speedOf = ({ balls: [{ vx, vy }] }) => Math.hypot(vx, vy);

describe("a limb's tween", () => {
  it("goes in a straight line from its stamp, over its duration", () => {
    const world = withBalls();
    const at = (x) => forearm({ x, y: 500 }, { x, y: 600 });
    givePose(world, 0, at(100));
    play(world, 4);
    givePose(world, 0, at(180), 4);
    const xs = [4, 5, 6.5, 8, 9].map((time) =>
      sampleBody(world.bodies[0], time, createPose()).joints[JOINT.l_wrist * 2]
    );
    assert.deepEqual(xs, [100, 120, 150, 180, 180]);
  });

  it("ends within 300 ms of the last pose", () => {
    const world = withBalls();
    givePose(world, 0, person(500));
    assert.notEqual(sampleBody(world.bodies[0], 12, createPose()).seen, 0);
    assert.equal(sampleBody(world.bodies[0], 18, createPose()).seen, 0);
  });

  it("hits as hard from a 15 Hz camera as from a 30 Hz one, within 15%", () => {
    for (let phase = 0; phase < 8; phase++) {
      const [fast, slow] = [2, 4].map((interval) => {
        const world = withBalls({ x: 560, y: 600 });
        play(
          world,
          32,
          [(t) => person(650 - 150 * Math.sin(6 * (t - 0.3 - phase / 120)))],
          interval,
        );
        return speedOf(world);
      });
      assert.ok(fast > 1500);
      assertNear(slow / fast, 1, 0.15);
    }
  });

  it("makes no dead hit while it waits for a late frame", () => {
    for (let y = 400; y < 500; y += 3) {
      const world = withBalls({ x: 560, y, vy: 600 });
      for (let frame = 0; frame < 8; frame++) {
        givePose(world, 0, person(700 - frame * 20), 2);
        for (let tick = 0; tick < (frame % 2 ? 1 : 3); tick++) stepGame(world);
      }
      assertNear(world.balls[0].vy, -(600 + 2 * 600), 1);
    }
  });

  it("counts a swing at 16 m/s, even from rest", () => {
    const world = withBalls({ x: 560, y: 600 });
    play(world, 12, [(t) => person(750 - 16 * METRE * Math.max(0, t - 0.1))]);
    assertNear(speedOf(world), 2400, 1);
  });

  it("launches nothing with a limb that moves faster than any can", () => {
    const world = withBalls({ x: 560, y: 600 });
    const events = play(world, 20, [(t) => person(t < 0.2 ? 950 : 250)]);
    assert.deepEqual([speedOf(world), events], [0, []]);
  });

  it("launches nothing when a limb is lost and comes back beyond a ball", () => {
    const world = withBalls({ x: 560, y: 600 });
    const events = play(world, 20, [(t) => person(t < 0.1 ? 660 : t < 0.15 ? undefined : 540)]);
    assert.deepEqual([speedOf(world), events], [0, []]);
  });

  it("counts a flick of the mouse, which no arm could match", () => {
    const world = withBalls({ x: 560, y: 600 });
    const pose = createPose();
    play(world, 8, [(t) => (placeHand(pose, "l", 560, t < 0.1 ? 700 : 500), pose)]);
    assertNear(speedOf(world), 2400, 1);
  });

  it("keeps all of a pose that it has sifted before, as a client must", () => {
    const joints = fc.array(fc.integer({ min: 0, max: 900 }), { minLength: 50, maxLength: 50 });
    fc.assert(
      fc.property(joints, fc.nat(2 ** 25 - 1), (list, seen) => {
        const world = withBalls();
        const pose = { joints: Float64Array.from(list), seen, grip: 0 };
        givePose(world, 0, pose);
        givePose(world, 1, { ...pose, seen: world.bodies[0].tweens[0].seen });
        assert.equal(world.bodies[1].tweens[0].seen, world.bodies[0].tweens[0].seen);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("leaves out what would make a body span the arena", () => {
    const world = withBalls();
    const pose = createPose();
    for (let joint = 0; joint < JOINT_COUNT; joint++) setJoint(pose, joint, joint * 80, 900);
    givePose(world, 0, pose);
    const { seen, joints } = sampleBody(world.bodies[0], 2, createPose());
    const xs = [...joints].filter((_, i) => i % 2 === 0 && hasJoint(seen, i / 2));
    assert.ok(Math.max(...xs) - Math.min(...xs) <= 1040);
    givePose(world, 1, forearm({ x: 100, y: 900 }, { x: 500, y: 900 }));
    assert.equal(sampleBody(world.bodies[1], 2, createPose()).seen, 1 << JOINT.l_elbow);
  });
});
