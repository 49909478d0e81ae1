import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createPose, setJoint } from "../../../../shared/body/pose.ts";
import { JOINT, SEGMENTS } from "../../../../shared/body/skeleton.ts";
import { assertNear } from "../../../support/assert_near.ts";
import { forearm, play, playing, withBalls } from "../../../support/world/scenes.ts";

describe("Classic", () => {
  it("has 8 balls of radius 30", () => {
    const world = playing("classic", 1);
    play(world, 600);
    assert.deepEqual(world.balls.map(({ radius }) => radius), new Array(8).fill(30));
  });

  it("has gravity of 900 units/s²", () => {
    const world = playing("classic", 1);
    world.balls.length = 1;
    play(world, 60);
    assertNear(world.balls[0].vy, 900, 1e-9);
    assertNear(world.balls[0].y, 450, 1e-9);
  });

  it("starts a ball at the top, at a random x, drifting at -60 to +30 units/s and not yet falling", () => {
    const balls = Array.from({ length: 100 }, (_, seed) => playing("classic", 1, seed).balls)
      .flat();
    assert.ok(balls.every(({ y, vx, vy }) => y === 0 && vy === 0 && vx >= -60 && vx <= 30));
    assertNear(Math.min(...balls.map(({ vx }) => vx)), -60, 1);
    assertNear(Math.max(...balls.map(({ vx }) => vx)), 30, 1);
    for (let quarter = 0; quarter < 4; quarter++) {
      assertNear(balls.filter(({ x }) => Math.floor(x / 480) === quarter).length, 200, 45);
    }
  });

  const ways = {
    bottom: { vy: 2000 },
    top: { vy: -2000 },
    left: { vx: -2000 },
    right: { vx: 2000 },
  };
  for (const [edge, velocity] of Object.entries(ways)) {
    it(`starts a ball again at the top when it leaves by the ${edge}`, () => {
      const world = withBalls({ x: 960, y: 540, ...velocity });
      play(world, 40);
      const [{ y, vy, placedAt }] = world.balls;
      assert.deepEqual([y, vy], [0, 0]);
      assert.equal(placedAt, "vy" in velocity ? 18 : 30);
    });
  }

  it("returns a ball from a still forearm at the speed it came", () => {
    const world = withBalls({ x: 500, y: 300, vy: 600 });
    play(world, 40, [() => forearm({ x: 420, y: 600 }, { x: 580, y: 600 })]);
    assert.deepEqual([world.balls[0].vx, world.balls[0].vy], [0, -600]);
  });

  it("bounces balls off each of the 24 segments, from either side, but not off an unseen one", () => {
    assert.equal(SEGMENTS.length, 24);
    for (const { from, to } of SEGMENTS) {
      for (const side of [-1, 1]) {
        const pose = createPose();
        setJoint(pose, from, 460, 600);
        setJoint(pose, to, 540, 600);
        const leavesAt = () => {
          const world = withBalls({ x: 480, y: 600 - side * 150, vy: side * 600, radius: 5 });
          play(world, 20, [() => pose]);
          return world.balls[0].vy * side;
        };
        assert.equal(leavesAt(), -600);
        pose.seen &= ~(1 << to);
        assert.equal(leavesAt(), 600);
      }
    }
  });

  it("bounces balls off the head", () => {
    const pose = createPose();
    setJoint(pose, JOINT.head, 500, 600);
    const world = withBalls({ x: 500, y: 400, vy: 600 });
    play(world, 20, [() => pose]);
    assert.equal(world.balls[0].vy, -600);
  });

  it("drops a ball that is wedged between still limbs within three seconds", () => {
    const world = withBalls({ x: 500, y: 560, gravity: 900 });
    const side = (x) => () => forearm({ x, y: 520 }, { x: 500, y: 660 });
    play(world, 110, [side(400), side(600)]);
    assert.ok(world.balls[0].y < 660);
    play(world, 50, [side(400), side(600)]);
    assert.ok(world.balls[0].y > 700);
    assert.equal(world.balls[0].ghost, false);
  });

  it("has no score and no end", () => {
    const world = playing("classic", 1);
    play(world, 10_000, [() => forearm({ x: 420, y: 600 }, { x: 580, y: 600 })]);
    assert.ok(world.players[0].hits > 0);
    assert.deepEqual([world.phase, world.round.score], ["playing", 0]);
  });
});
