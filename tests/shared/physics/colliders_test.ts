import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { box, capsule, circle, createCollider } from "../../../shared/physics/collider.ts";
import { overlaps } from "../../../shared/physics/overlap.ts";
import { slide } from "../../../shared/physics/slide.ts";
import { random } from "../../../shared/world/random.ts";
import { addCollider } from "../../../shared/world/world.ts";
import { assertNear } from "../../support/assert_near.ts";
import { distanceToSegment } from "../../support/world/geometry.ts";
import { play, withBalls } from "../../support/world/scenes.ts";

function randomShape(source, shape) {
  const draw = (size) => random(source) * size;
  const [x, y] = [draw(30), draw(30)];
  const traits = shape === "circle"
    ? circle(x, y, 1 + draw(12))
    : shape === "box"
    ? box(x, y, 2 + draw(24), 2 + draw(24), draw(360))
    : capsule([x, y], [draw(30), draw(30)], 1 + draw(4));
  return createCollider({ ...traits, offsetX: draw(10) - 5, offsetY: draw(10) - 5 });
}

/** Whether a point is in a shape that has grown by a margin. */
function holds({ shape, x, y, offsetX, offsetY, halfX, halfY, cos, sin, radius }, px, py, margin) {
  const point = { x: px - x - offsetX, y: py - y - offsetY };
  if (shape !== "box") {
    return distanceToSegment(point, { x: -halfX, y: -halfY }, { x: halfX, y: halfY }) <=
      radius + margin;
  }
  const angle = Math.atan2(point.y, point.x) - Math.atan2(sin, cos);
  const distance = Math.hypot(point.x, point.y);
  return Math.abs(distance * Math.cos(angle)) <= halfX + margin &&
    Math.abs(distance * Math.sin(angle)) <= halfY + margin;
}

function shareAPoint(a, b, margin) {
  for (let x = -25; x <= 55; x++) {
    for (let y = -25; y <= 55; y++) {
      if (holds(a, x, y, margin) && holds(b, x, y, margin)) return true;
    }
  }
  return false;
}

describe("overlap", () => {
  const shapes = ["circle", "box", "capsule"];
  for (const [first, second] of shapes.flatMap((a, i) => shapes.slice(i).map((b) => [a, b]))) {
    it(`of a ${first} and a ${second} agrees with trying every point`, () => {
      const source = { seed: 5 };
      let overlapping = 0;
      for (let n = 0; n < 120; n++) {
        const [a, b] = [randomShape(source, first), randomShape(source, second)];
        const found = overlaps(a, b);
        assert.equal(overlaps(b, a), found);
        // Points lie a unit apart, so a sliver of overlap shows only once both shapes have grown.
        assert.equal(shareAPoint(a, b, found ? 0.71 : 0), found, JSON.stringify([a, b]));
        if (found) overlapping++;
      }
      assert.ok(overlapping > 20 && overlapping < 100);
    });
  }

  it("is exact at a box's corner", () => {
    const square = createCollider(box(0, 0, 20, 20));
    assert.equal(overlaps(square, createCollider(circle(13, 14, 5))), true);
    assert.equal(overlaps(square, createCollider(circle(13, 14, 4.999))), false);
  });
});

describe("a solid", () => {
  const thin = {
    box: box(900, 500, 2, 200),
    circle: circle(900, 500, 1),
    capsule: capsule([900, 400], [900, 600], 1),
  };
  for (const [name, shape] of Object.entries(thin)) {
    it(`returns a small ball at the speed cap from a thin ${name}`, () => {
      const world = withBalls({ x: 803, y: 500, vx: 2400, radius: 4 });
      addCollider(world, shape);
      play(world, 5);
      assert.equal(world.balls[0].vx, -2400);
      assertNear(world.balls[0].x, 787, 0.1);
    });
  }

  it("lies at its offset, adds its speed, and makes the hit its holder's", () => {
    const world = withBalls({ x: 900, y: 500 });
    addCollider(world, { ...box(500, 500, 20, 100), offsetX: 300, vx: 600, holder: 1 });
    const hits = play(world, 10).filter(({ kind }) => kind === "hit");
    assert.deepEqual(hits.map(({ slot }) => slot), [1]);
    assertNear(world.balls[0].vx, 1200, 1e-6);
  });

  it("stops a sliding circle, which goes on along it", () => {
    const centre = { x: 0, y: 0 };
    slide(centre, 20, 300, 100, [createCollider(box(101, 0, 2, 1000))]);
    assertNear(centre.x, 80, 1e-6);
    assertNear(centre.y, 100, 1e-6);
  });
});

describe("a trigger", () => {
  const comings = (events) => events.map(({ kind, tick }) => `${kind} ${tick}`);

  it("reports a ball's coming and going once each, and lets it through", () => {
    const world = withBalls({ x: 805, y: 500, vx: 600 });
    addCollider(world, { ...box(900, 500, 40, 40), solid: false });
    assert.deepEqual(comings(play(world, 30)), ["enter 5", "exit 15"]);
    assert.equal(world.balls[0].vx, 600);
  });

  it("reports both for a ball that crosses it within one tick", () => {
    const world = withBalls({ x: 880, y: 500, vx: 2400, radius: 4 });
    addCollider(world, { ...circle(900, 500, 2), solid: false });
    assert.deepEqual(comings(play(world, 3)), ["enter 1", "exit 1"]);
  });

  it("reports a ball that it appears on, and that is then removed", () => {
    const world = withBalls({ x: 900, y: 500 });
    addCollider(world, { ...circle(900, 500, 2), solid: false });
    const events = play(world, 2);
    world.balls.pop();
    assert.deepEqual(comings([...events, ...play(world, 2)]), ["enter 1", "exit 3"]);
  });
});
