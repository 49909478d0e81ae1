import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { tally } from "../../bench/tunnelling.ts";
import { shot, swing } from "../../bench/tunnelling/trials.ts";
import { assertNear } from "../../support/assert_near.ts";
import { distanceToSegment } from "../../support/world/geometry.ts";
import { forearm, play, withBalls } from "../../support/world/scenes.ts";

const flatAt = (y) => forearm({ x: 420, y }, { x: 580, y });
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
const hitsIn = (events) => events.filter(({ kind }) => kind === "hit");
const real = (min, max) => fc.double({ min, max, noNaN: true });

describe("a ball and a limb", () => {
  it("adds twice a swung limb's speed to a ball that it meets head on", () => {
    const world = withBalls({ x: 500, y: 400, vy: 300 });
    play(world, 20, [(seconds) => flatAt(700 - 600 * seconds)]);
    assertNear(world.balls[0].vy, -(300 + 2 * 600), 1);
  });

  it("sends a ball faster for a harder swing, up to 2,400 units a second", () => {
    const speeds = [300, 600, 900, 1500, 3000].map((speed) => {
      const world = withBalls({ x: 500, y: 800 });
      play(world, 14, [(seconds) => flatAt(860 + speed / 30 - speed * Math.min(seconds, 0.1))]);
      return Math.round(speedOf(world.balls[0]));
    });
    assert.deepEqual(speeds, [600, 1200, 1800, 2400, 2400]);
  });

  for (const kind of ["sliding", "turning"] as const) {
    it(`never lets a fast ${kind} limb through a ball, from either side`, () => {
      const source = { seed: 7 };
      const { met, misses, worstVelocityError } = tally(1000, () => swing(source, kind));
      assert.ok(met > 950);
      assert.equal(misses, 0);
      assert.ok(worstVelocityError < 0.02);
    });
  }

  it("never lets a ball at the speed cap through a still limb", () => {
    const source = { seed: 7 };
    const { met, misses, worstVelocityError } = tally(1000, () => shot(source));
    assert.deepEqual({ met, misses }, { met: 1000, misses: 0 });
    assert.ok(worstVelocityError < 0.02);
  });

  it("gains no energy from a still limb", () => {
    const point = fc.record({ x: real(420, 580), y: real(520, 680) });
    const ball = fc.record({
      x: real(380, 620),
      y: real(100, 440),
      vx: real(-200, 200),
      vy: real(0, 1500),
    });
    let hits = 0;
    fc.assert(
      fc.property(point, point, ball, (elbow, wrist, traits) => {
        const world = withBalls({ ...traits, gravity: 900 });
        const energy = ({ vx, vy, y }) => (vx * vx + vy * vy) / 2 + 900 * (1080 - y);
        const before = energy(world.balls[0]);
        for (let n = 0; n < 30 && world.balls[0].placedAt === 0; n++) {
          assert.ok(energy(world.balls[0]) <= before * 1.0001);
          hits += hitsIn(play(world, 2, [() => forearm(elbow, wrist)])).length;
        }
      }),
      { seed: 1, numRuns: 300 },
    );
    assert.ok(hits > 100);
  });

  it("lets a dead ball rest on a limb without sinking in", () => {
    const world = withBalls({ x: 500, y: 540, gravity: 900, bounciness: 0 });
    const events = play(world, 110, [() => flatAt(600)]);
    assertNear(world.balls[0].y, 550, 1);
    assert.equal(hitsIn(events).length, 1);
  });

  it("eases a ball out of a limb that appears inside it, with no hit", () => {
    const world = withBalls({ x: 500, y: 595 });
    const events = play(world, 30, [() => flatAt(600)]);
    assert.ok(distanceToSegment(world.balls[0], { x: 420, y: 600 }, { x: 580, y: 600 }) > 48.9);
    assert.equal(speedOf(world.balls[0]), 0);
    assert.deepEqual(hitsIn(events), []);
  });

  for (const speed of [300, 900, 2400]) {
    it(`lets a ball slip gently from limbs that close on it at ${speed} units a second`, () => {
      const world = withBalls({ x: 500, y: 500, gravity: 900 });
      const jaw = (side) => (seconds) => {
        const x = 500 + side * Math.max(10, 60 + speed / 30 - speed * seconds);
        return forearm({ x, y: 420 }, { x, y: 620 });
      };
      const events = play(world, 20, [jaw(-1), jaw(1)]);
      assert.ok(speedOf(world.balls[0]) < 600, `it left at ${speedOf(world.balls[0])}`);
      events.push(...play(world, 40, [() => jaw(-1)(9), () => jaw(1)(9)]));
      assert.ok(world.balls[0].y > 670 || world.balls[0].placedAt > 0, "it is still held");
      assert.ok(hitsIn(events).length <= 3);
    });
  }

  it("bounces off a limb of no length as off a disc", () => {
    const world = withBalls({ x: 500, y: 400, vy: 600 });
    play(world, 30, [() => forearm({ x: 500, y: 600 }, { x: 500, y: 600 })]);
    assert.deepEqual([world.balls[0].vx, world.balls[0].vy], [0, -600]);
  });
});
