import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { box, createCollider } from "../../../shared/physics/collider.ts";
import { Gap } from "../../../shared/physics/gap.ts";
import { slide } from "../../../shared/physics/slide.ts";
import { turnOf } from "../../../shared/physics/turn.ts";
import { random } from "../../../shared/world/random.ts";
import { addCollider } from "../../../shared/world/world.ts";
import { assertNear } from "../../support/assert_near.ts";
import { distanceToSegment } from "../../support/world/geometry.ts";
import { play, withBalls } from "../../support/world/scenes.ts";

/** A point of a box's own frame, by the engine's trigonometry. */
function at(degrees, along, across) {
  const [cos, sin] = [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)];
  return { x: along * cos - across * sin, y: along * sin + across * cos };
}

function trials(count, trial) {
  const source = { seed: 17 };
  for (let n = 0; n < count; n++) trial((low, high) => low + random(source) * (high - low));
}

/** A small, fast ball that will meet the middle of a thin box at (900, 500) from above it. */
function shotAt(degrees, draw, traits = {}) {
  const speed = draw(600, 2400);
  const slant = draw(-1, 1);
  const [along, across] = [speed * Math.sin(slant), speed * Math.cos(slant)];
  const lead = draw(0.02, 0.05);
  const start = at(degrees, -along * lead, -across * lead - 5);
  const { x: vx, y: vy } = at(degrees, along, across);
  const world = withBalls({ x: 900 + start.x, y: 500 + start.y, vx, vy, radius: 4 });
  addCollider(world, { ...box(900, 500, 600, 1, degrees), ...traits });
  return { world, along, across };
}

describe("a turn", () => {
  it("agrees with the engine's sine and cosine, and is exact at right angles", () => {
    trials(500, (draw) => {
      const degrees = draw(-360, 360);
      assertNear(turnOf(degrees).cos, at(degrees, 1, 0).x, 1e-14);
      assertNear(turnOf(degrees).sin, at(degrees, 1, 0).y, 1e-14);
    });
    assert.deepEqual([-90, 180].map(turnOf), [{ cos: 0, sin: -1 }, { cos: -1, sin: 0 }]);
  });
});

describe("a turned box", () => {
  it("is as far from any point as the nearest of its four sides", () => {
    trials(500, (draw) => {
      const [degrees, w, h] = [draw(-360, 360), draw(1, 80), draw(1, 80)];
      const point = { x: draw(-120, 120), y: draw(-120, 120) };
      const corners = [[w, h], [-w, h], [-w, -h], [w, -h]].map(([a, b]) => at(degrees, a, b));
      const sides = corners.map((from, i) => distanceToSegment(point, from, corners[(i + 1) % 4]));
      const solid = createCollider(box(0, 0, w * 2, h * 2, degrees));
      const { distance, nx, ny } = new Gap().toCollider(point.x, point.y, solid);
      assertNear(Math.abs(distance), Math.min(...sides), 1e-9);
      const foot = new Gap().toCollider(point.x - nx * distance, point.y - ny * distance, solid);
      assertNear(foot.distance, 0, 1e-9);
    });
  });

  it("mirrors a ball at any angle and speed, however thin it is", () => {
    trials(400, (draw) => {
      const degrees = draw(-360, 360);
      const { world, along, across } = shotAt(degrees, draw);
      play(world, 6);
      assertNear(world.balls[0].vx, at(degrees, along, -across).x, 1e-6);
      assertNear(world.balls[0].vy, at(degrees, along, -across).y, 1e-6);
    });
  });

  it("lets no ball through while it moves", () => {
    trials(400, (draw) => {
      const degrees = draw(-360, 360);
      const { x: vx, y: vy } = at(degrees, draw(-500, 500), draw(-3000, 300));
      const { world } = shotAt(degrees, draw, { vx, vy });
      const [[ball], [solid], down] = [world.balls, world.colliders, at(degrees, 0, 1)];
      for (let tick = 0; tick < 6; tick++) {
        play(world, 1);
        assert.ok((ball.x - solid.x) * down.x + (ball.y - solid.y) * down.y < -4.4);
      }
    });
  });

  it("as a trigger, reports a ball that crosses it once in and once out", () => {
    trials(200, (draw) => {
      const { world } = shotAt(draw(-360, 360), draw, { solid: false });
      assert.deepEqual(play(world, 8).map(({ kind }) => kind), ["enter", "exit"]);
    });
  });

  it("is met at its far end, which lies outside the bounds that it would have upright", () => {
    const world = withBalls({ x: 1000, y: 780, vx: -600 });
    addCollider(world, box(900, 500, 600, 10, 90));
    play(world, 20);
    assert.equal(world.balls[0].vx, 600);
  });

  it("is a ramp, down which a ball rolls and a circle slides", () => {
    const world = withBalls({ x: 900, y: 440, gravity: 620, bounciness: 0.3 });
    const ramp = addCollider(world, box(900, 500, 1400, 10, 20));
    play(world, 90);
    const centre = { x: 900, y: 440 };
    slide(centre, 30, 0, 400, [ramp]);
    for (const { x, y } of [world.balls[0], centre]) {
      assert.ok(x > 1000);
      assertNear(new Gap().toCollider(x, y, ramp).distance, 30, 1);
    }
  });
});
