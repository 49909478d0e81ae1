import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { GRASSHOPPER_RADIUS, wingFrame } from "../../../../shared/games/meadow/grasshopper.ts";
import { assertNear } from "../../../support/assert_near.ts";
import { hands } from "../../../support/world/scenes.ts";
import { emptyMeadow, UNIT } from "./empty_meadow.ts";

/** Follows a grasshopper that drifts into the band, past a bee that it can't hurt. */
function wholeJump() {
  const meadow = emptyMeadow(960, 560);
  const { mind, body } = meadow.grasshopper(600, 200);
  meadow.state.blink = 1e9;
  return Array.from({ length: 110 }, () => {
    meadow.run(1);
    return {
      ...body,
      mood: mind.mood,
      wings: wingFrame(mind),
      size: body.radius / GRASSHOPPER_RADIUS,
    };
  });
}

/** The pellets that grasshoppers held in one place fire at a difficulty, and the chances they had. */
function volley(difficulty: number, x: number, y: number, count: number) {
  const meadow = emptyMeadow(960, 700, { round: { elapsed: 1 + difficulty * 14 * 60 } });
  assert.equal(meadow.world.round.level, difficulty);
  const pellets = [];
  for (let i = 0; i < count; i++) {
    const { mind } = meadow.grasshopper(x, y);
    mind.age = 23;
    meadow.world.round.elapsed--;
    meadow.run(1);
    pellets.push(...meadow.world.balls.filter(({ kind }) => kind === "pellet"));
    meadow.world.balls.length = meadow.state.grasshoppers.length = 0;
  }
  return pellets;
}

describe("a grasshopper", () => {
  it("goes sit, jump, land, sit", () => {
    const moods = wholeJump().map(({ mood }) => mood);
    const changes = moods.filter((mood, tick) => mood !== moods[tick - 1]);
    assert.deepEqual(changes, ["sit", "jump", "land", "sit"]);
  });

  it("drifts with the grass at 100 units a second while it sits", () => {
    const meadow = emptyMeadow();
    const { body } = meadow.grasshopper(200, 100);
    meadow.run(60);
    assertNear(body.y - 100, 100 * UNIT, 0.01);
    assert.equal(body.x, 200);
  });

  it("sits at 0.8 size and does not animate", () => {
    const sitting = wholeJump().filter(({ mood }) => mood === "sit");
    assert.ok(sitting.length > 20);
    for (const { size, wings } of sitting) {
      assertNear(size, 0.8, 1e-9);
      assert.equal(wings, undefined);
    }
  });

  it("can't be hit while it sits", () => {
    const meadow = emptyMeadow(1800, 900);
    const { body } = meadow.grasshopper(200, 300);
    meadow.run(20, (tick) => [hands(136, 600 - tick * 25)]);
    assert.equal(meadow.world.players[0].hits, 0);
    assert.equal(body.x, 200);
  });

  it("does no harm while it sits", () => {
    const meadow = emptyMeadow(960, 700);
    const { mind, body } = meadow.grasshopper(960, 670);
    meadow.run(20);
    assert.equal(mind.mood, "sit");
    assert.ok(body.y > 700);
    assert.equal(meadow.world.round.lives, 3);
  });

  it("turns to face the bee", () => {
    const meadow = emptyMeadow(1800, 300);
    const { mind } = meadow.grasshopper(960, 300);
    meadow.run(1);
    assert.deepEqual([mind.toBeeX, mind.toBeeY], [840, 0]);
    meadow.bee.y = 1000;
    meadow.run(1);
    assertNear(Math.atan2(mind.toBeeY, mind.toBeeX), Math.atan2(700, 840), 0.01);
  });

  it("jumps while the bee is 180 to 200 units away, and neither nearer nor further", () => {
    const jumps = [170, 179, 181, 190, 199, 201, 210].filter((distance) => {
      const meadow = emptyMeadow(960, 700);
      const { mind } = meadow.grasshopper(960 - distance * UNIT, 700);
      meadow.run(1);
      return mind.mood === "jump";
    });
    assert.deepEqual(jumps, [181, 190, 199]);
  });

  it("can't skip over the band between two ticks, inwards, outwards or clean across", () => {
    for (const [before, after] of [[250, 100], [100, 250], [250, -250]]) {
      const meadow = emptyMeadow(960 + before * UNIT, 700);
      const { mind } = meadow.grasshopper(960, 700);
      meadow.run(1);
      assert.equal(mind.mood, "sit");
      meadow.bee.x = 960 + after * UNIT;
      meadow.run(1);
      assert.equal(mind.mood, "jump", `from ${before} to ${after}`);
    }
  });

  it("fires aimed pellets from nearer than the band and from further", () => {
    for (const [x, y] of [[760, 500], [300, 100], [1800, 1000]]) {
      const pellets = volley(10, x, y, 20);
      assert.ok(pellets.length > 0);
      for (const { vx, vy } of pellets) {
        assertNear(Math.atan2(vy, vx), Math.atan2(700 - y, 960 - x), 1e-6);
      }
    }
  });

  it("fires neither in the band nor off screen", () => {
    assert.deepEqual(volley(10, 960, 700 - 190 * UNIT, 50), []);
    assert.deepEqual(volley(10, 300, -30, 50), []);
  });

  it("fires about d + 1 times in 31 chances", () => {
    for (const d of [0, 4, 9]) {
      const expected = (d + 1) * 100;
      assertNear(volley(d, 300, 100, 3100).length, expected, 3 * Math.sqrt(expected));
    }
  });

  it("fires at a speed of 200 + 20 d", () => {
    for (const d of [0, 3, 10]) {
      const [{ vx, vy }] = volley(d, 300, 100, 200);
      assertNear(Math.hypot(vx, vy), (200 + 20 * d) * UNIT, 0.01);
    }
  });

  it("jumps at 400 units a second towards where the bee was, and twice as far", () => {
    const meadow = emptyMeadow(960, 500);
    const { mind, body } = meadow.grasshopper(960 - 190 * UNIT, 500);
    meadow.run(1);
    meadow.bee.y = 990;
    meadow.run(30);
    assertNear(body.vx, 400 * UNIT, 5);
    assertNear(body.y, 500, 20);
    while (mind.mood !== "sit") meadow.run(1);
    assertNear(body.x, 960 + 190 * UNIT, 10);
  });

  it("grows to full size in 0.2 s", () => {
    const sizes = wholeJump().filter(({ mood }) => mood === "jump").map(({ size }) => size);
    assert.equal(sizes.indexOf(1) / 60, 0.2);
    assertNear(sizes[6], 0.9, 1e-9);
  });

  it("plays a four-frame wing beat in a jump", () => {
    const frames = wholeJump().filter(({ mood }) => mood === "jump").map(({ wings }) => wings);
    const shown = frames.filter((frame, tick) => frame !== frames[tick - 1]);
    assert.deepEqual(shown.slice(0, 9), [0, 1, 2, 3, 0, 1, 2, 3, 0]);
  });

  it("takes 0.2 s to land", () => {
    assert.equal(wholeJump().filter(({ mood }) => mood === "land").length / 60, 0.2);
  });

  it("steers after a target, so that its path has no corners", () => {
    const path = wholeJump();
    for (let tick = 1; tick < path.length; tick++) {
      const [a, b] = [path[tick - 1], path[tick]];
      // Setting off or stopping dead would change its velocity by all of a jump's 400 in one tick.
      assert.ok(Math.hypot(b.vx - a.vx, b.vy - a.vy) < 80 * UNIT, `at tick ${tick}`);
      const turn = Math.atan2(a.vx * b.vy - a.vy * b.vx, a.vx * b.vx + a.vy * b.vy);
      assert.ok(Math.abs(turn) < Math.PI / 8, `at tick ${tick}`);
    }
  });

  it("costs a heart when it jumps on the bee", () => {
    const meadow = emptyMeadow(960, 700);
    meadow.grasshopper(960 - 190 * UNIT, 700);
    meadow.run(40);
    assert.equal(meadow.world.round.lives, 2);
  });

  it("can be swatted in mid-air, and then blinks and has no collisions", () => {
    const meadow = emptyMeadow(960, 800, { players: 2 });
    const { mind, body } = meadow.grasshopper(960, 800 - 190 * UNIT);
    const guard = () => [hands(896, 600), hands(1024, 1000)];
    while (meadow.eventsOf("swat").length === 0 && meadow.world.tick < 40) meadow.run(1, guard);
    assert.equal(meadow.world.round.score, 10);
    assert.ok(mind.blink > 0 && body.vy < 0);
    meadow.run(25, () => [hands(896, 600), hands(body.x - 64, 330)]);
    assert.ok(body.y < 330);
    assert.deepEqual(meadow.world.players.map(({ hits }) => hits), [1, 0]);
    assert.equal(meadow.world.round.lives, 3);
  });
});
