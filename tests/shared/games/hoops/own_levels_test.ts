import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { readLevels } from "../../../../shared/games/hoops/level/config.ts";
import { assertNear } from "../../../support/assert_near.ts";
import { levelRound } from "../../../support/world/level_round.ts";
import { pileLevel, randomLevel } from "../../../support/world/random_levels.ts";
import { court } from "./court_scene.ts";

const HOOP = { kind: "hoop", x: 200, y: 200 };
const WEIGHTLESS = { gravity: 0, drag: 0 };

function isFinite(data) {
  if (typeof data === "number") return Number.isFinite(data);
  return typeof data !== "object" || data === null || Object.values(data).every(isFinite);
}

describe("a level of one's own", () => {
  it("turns a piece about its place, with its offset", () => {
    const scene = court([HOOP, { kind: "wall", x: 600, y: 300, offsetX: 100, angle: 90 }]);
    const [{ x, y, sin }] = scene.pieces("wall");
    assert.deepEqual([x, y, sin], [600, 400, 1]);
  });

  it("scores through a turned hoop from its mouth only", () => {
    const baskets = [-1, 1].map((way) => {
      const scene = court([{ kind: "hoop", x: 900, y: 300, angle: 90 }]);
      scene.ball({ x: 900 - way * 100, y: 300, vx: way * 600, ...WEIGHTLESS });
      scene.run(20);
      return scene.world.round.won;
    });
    assert.deepEqual(baskets, [1, 0]);
  });

  it("opens only the gates of a switch's channel", () => {
    const gates = [1, 2].map((channel) => ({ kind: "gate", x: 500 * channel, y: 100, channel }));
    const scene = court([HOOP, ...gates, { kind: "switch", x: 900, y: 500, channel: 2 }]);
    scene.ball({ x: 900, y: 500 });
    scene.run(1);
    assert.deepEqual(scene.pieces("gate").map(({ x }) => x), [500]);
  });

  it("throws balls the way that a spout points", () => {
    const spout = { kind: "spout", x: 900, y: 300, angle: -90, radius: 1 };
    const scene = court([HOOP, spout], { served: true });
    scene.run(1);
    assertNear(scene.world.balls[0].vx, 600, 1);
  });

  it("plays on with finite numbers, whatever legal thing it holds", () => {
    const levels = Array.from(
      { length: 40 },
      (_, n) => randomLevel(n + 1, [3, 12, 40, 300][n % 4]),
    );
    let bounces = 0;
    [...levels, pileLevel()].forEach((level, n) => {
      const { world, moveBots, step } = levelRound(readLevels([level]), 1 + n * 3 % 8, n);
      for (let tick = 1; tick <= 420; tick++) {
        moveBots();
        step();
        bounces += world.events.filter(({ kind }) => kind === "bounce").length;
        const rest = tick % 60 === 0 && [world.colliders, world.state, world.round, world.players];
        assert.ok(isFinite([world.balls, rest]), `${level.name}, tick ${tick}`);
      }
    });
    assert.ok(bounces > 500);
  });
});
