import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { LEVELS } from "../../../../shared/games/hoops/level/built_in.ts";
import type { Ball } from "../../../../shared/physics/ball.ts";
import { type Difficulty, setPlayers } from "../../../../shared/world/world.ts";
import { startGame } from "../../../support/world/games.ts";
import { hands } from "../../../support/world/scenes.ts";
import { court } from "./court_scene.ts";

function dropIn(scene: ReturnType<typeof court>, traits: Partial<Ball> = {}) {
  const [{ x, y }] = scene.pieces("hoop");
  scene.ball({ x, y: y - 45, vy: 600, ...traits });
  scene.run(12);
}

describe("Hoops", () => {
  it("scores a ball that drops through a hoop, and takes it away", () => {
    const scene = court("Warm-up");
    dropIn(scene);
    assert.deepEqual([scene.world.round.score, scene.world.players[0].points], [50, 50]);
    assert.deepEqual(scene.world.balls, []);
  });

  it("scores a ball that goes up through a hoop only when it comes down again", () => {
    const scene = court("Warm-up");
    const [{ x, y }] = scene.pieces("hoop");
    scene.ball({ x, y: y + 100, vy: -500 });
    scene.run(40);
    assert.equal(scene.world.round.score, 0);
    scene.run(50);
    assert.equal(scene.world.round.score, 50);
  });

  it("gives nothing for a ball that nobody has touched", () => {
    const scene = court("Warm-up");
    dropIn(scene, { lastSlot: -1 });
    assert.equal(scene.world.round.score, 0);
  });

  it("doubles a basket that was passed, and credits the pass", () => {
    const scene = court("Warm-up", { players: 3 });
    scene.run(10);
    dropIn(scene, { placedAt: 2, lastSlot: 2, touchedAt: [-1000, 4, 8] });
    assert.equal(scene.world.round.score, 100);
    assert.deepEqual(scene.world.players.map(({ counts }) => counts.passes ?? 0), [0, 1, 0]);
  });

  it("sends a ball the way that a flat hand swung, so that a mouse or the keys can aim", () => {
    for (const dx of [-8, 0, 8]) {
      const scene = court("Warm-up");
      const ball = scene.ball({ x: 960, y: 700, gravity: 0 });
      scene.run(12, (tick) => [hands(896 + (tick - 8) * dx, 840 - tick * 10)]);
      assert.ok(Math.abs(Math.atan2(ball.vy, ball.vx) - Math.atan2(-10, dx)) < 0.1, `${dx}`);
    }
  });

  it("keeps a bubble for each player, until a touch makes it a ball and brings the next", () => {
    const scene = court("Warm-up", { served: true });
    const kinds = () => scene.world.balls.map(({ kind }) => kind);
    scene.run(120);
    assert.deepEqual(kinds(), ["bubble"]);
    const { x, y } = scene.world.balls[0];
    scene.run(12, (tick) => [hands(x - 64, y + 140 - tick * 10)]);
    scene.run(50);
    assert.deepEqual(kinds(), ["basketball", "bubble"]);
  });

  it("pops a ball that is stuck, within 3 s", () => {
    const scene = court("Warm-up");
    scene.ball({ x: 960, y: 740 });
    scene.run(3 * 60, () => [hands(960, 800)]);
    assert.deepEqual(scene.world.balls, []);
    assert.equal(scene.eventsOf("pop").length, 1);
  });

  it("ends a level on its last basket, pays for the time left, and lays out the next", () => {
    const scene = court("Warm-up");
    scene.run(4 * 60);
    for (let basket = 0; basket < 3; basket++) dropIn(scene);
    assert.equal(scene.world.round.score, 3 * 50 + 100 + 19 * 10);
    assert.deepEqual(scene.pieces("bumper"), []);
    scene.run(90);
    assert.equal(scene.world.round.level, 1);
    assert.equal(scene.pieces("bumper").length, 2);
  });

  it("is against the clock: a level that runs out costs a heart, and the third ends the round", () => {
    const scene = court("Warm-up");
    scene.run(24 * 60 - 1);
    assert.equal(scene.world.round.lives, 3);
    scene.run(1);
    assert.deepEqual([scene.world.round.lives, scene.world.round.level], [2, 1]);
    scene.run(52 * 60);
    assert.equal(scene.world.phase, "results");
  });

  it("moves on without ending when the team can't lose", () => {
    const scene = court("Warm-up", { difficulty: "cant-lose" });
    scene.run(4 * 32 * 60);
    assert.deepEqual([scene.world.phase, scene.world.round.level], ["playing", 4]);
  });

  it("narrows the hoops from easy to hard, and when the levels come round again", () => {
    const width = (difficulty: Difficulty, level = 0) =>
      court("Warm-up", { difficulty, round: { level } }).pieces("hoop")[0].halfX;
    assert.ok(width("easy") > width("normal") && width("normal") > width("hard"));
    assert.ok(width("normal", LEVELS.length) < width("normal"));
    assert.ok(width("hard", LEVELS.length * 50) > 32 + 11, "a ball still fits between the rims");
  });

  it("draws a near miss in on easy, and not on hard", () => {
    const scores = (["easy", "hard"] as const).map((difficulty) => {
      const scene = court("Warm-up", { difficulty });
      const [{ x, y, halfX }] = scene.pieces("hoop");
      scene.ball({ x: x - halfX - 60, y: y - 260 });
      scene.run(90);
      return scene.world.round.score;
    });
    assert.deepEqual(scores, [50, 0]);
  });

  it("takes a round up again with its score, hearts, level and baskets", () => {
    const scene = court("Pinball");
    dropIn(scene);
    dropIn(scene);
    startGame(scene.world, { ...scene.world.round, lives: 1 }, 0);
    const { score, lives, level, won } = scene.world.round;
    assert.deepEqual({ score, lives, level, won }, { score: 100, lives: 1, level: 1, won: 2 });
    assert.equal(scene.pieces("bumper").length, 2);
  });

  it("asks more baskets of a team, and fewer again when a player leaves", () => {
    const scene = court("Warm-up", { players: 2 });
    for (let basket = 0; basket < 3; basket++) dropIn(scene);
    assert.equal(scene.world.round.level, 0);
    setPlayers(scene.world, [{ slot: 1, input: "camera" }]);
    scene.run(1);
    assert.equal(scene.world.round.level, 1);
  });
});
