import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { createBall } from "../../../shared/physics/ball.ts";
import { Neighbours } from "../../../shared/physics/neighbours.ts";
import { assertNear } from "../../support/assert_near.ts";
import { play, withBalls } from "../../support/world/scenes.ts";

const real = (min, max) => fc.double({ min, max, noNaN: true });

describe("two balls", () => {
  it("trade speeds when equal and head on", () => {
    const world = withBalls({ x: 800, y: 500, vx: 600 }, { x: 1000, y: 500, vx: -200 });
    play(world, 20);
    assert.deepEqual(world.balls.map(({ vx }) => vx), [-200, 600]);
  });

  it("meet though they would cross within one tick", () => {
    const world = withBalls(
      { x: 900, y: 500, vx: 2400, radius: 5 },
      { x: 940, y: 500, vx: -2400, radius: 5 },
    );
    play(world, 1);
    assert.deepEqual(world.balls.map(({ x }) => x), [890, 950]);
  });

  it("keep their momentum and energy, whatever their masses", () => {
    fc.assert(
      fc.property(real(-55, 55), real(0.3, 4), (offset, mass) => {
        const world = withBalls({ x: 800, y: 500, vx: 600 }, { x: 900, y: 500 + offset, mass });
        assert.equal(play(world, 15).filter(({ kind }) => kind === "collision").length, 1);
        const sum = (of) => world.balls.reduce((total, ball) => total + ball.mass * of(ball), 0);
        assertNear(sum(({ vx }) => vx), 600, 1e-6);
        assertNear(sum(({ vy }) => vy), 0, 1e-6);
        assertNear(sum(({ vx, vy }) => vx * vx + vy * vy), 360_000, 1e-3);
      }),
      { seed: 1 },
    );
  });

  it("come apart when they share a centre", () => {
    const world = withBalls({ x: 900, y: 500 }, { x: 900, y: 500 });
    play(world, 40);
    const [a, b] = world.balls;
    assertNear(Math.hypot(a.x - b.x, a.y - b.y), 60, 1);
  });

  it("pass through each other when one is a ghost or does not hit balls", () => {
    for (const traits of [{ ghost: true }, { hitsBalls: false }]) {
      const world = withBalls({ x: 800, y: 500, vx: 600 }, { x: 900, y: 500, ...traits });
      assert.deepEqual(play(world, 30), []);
    }
  });

  it("are paired whenever they overlap, and alike whatever was paired before", () => {
    const used = new Neighbours();
    const balls = fc.array(fc.record({ x: real(0, 400), y: real(0, 400) }), {
      minLength: 20,
      maxLength: 20,
    });
    fc.assert(
      fc.property(balls, (places) => {
        const list = places.map(createBall);
        const fresh = new Neighbours();
        const count = fresh.find(list);
        assert.equal(used.find(list), count);
        assert.deepEqual(used.pairs.slice(0, count), fresh.pairs.slice(0, count));
        const found = new Set(fresh.pairs.map((ball, at) => `${ball} ${fresh.pairs[at ^ 1]}`));
        list.forEach((a, i) =>
          list.forEach((b, j) => {
            if (i !== j && Math.hypot(a.x - b.x, a.y - b.y) < 60) assert.ok(found.has(`${i} ${j}`));
          })
        );
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
