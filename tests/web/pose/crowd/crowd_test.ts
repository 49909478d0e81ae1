import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { play, someone, TOPS } from "../../../support/camera/simulated_eyes.ts";

describe("who is who", () => {
  it("gives a lone place to the largest, most central person, and keeps them", async () => {
    const scene = (t: number) => [
      someone("blue", 90, 200),
      someone("red", 330, 300),
      someone("green", 560, 240 + 60 * t),
    ];
    assert.deepEqual((await play(1, 4, scene)).lineUps(), ["red"]);
  });

  it("costs about one look a frame for each player who is there", async () => {
    assert.ok((await play(1, 4, () => [someone("red", 320)])).looksPerFrame(1) < 1.1);
    assert.ok((await play(2, 4, () => [someone("red", 320)])).looksPerFrame(2) < 1.1);
  });

  it("orders four from the screen's left, which is the picture's right", async () => {
    const four = () =>
      ["green", "red", "yellow", "blue"].map((top, n) =>
        someone(top, [260, 560, 110, 410][n], 220)
      );
    assert.deepEqual((await play(4, 1, four)).lineUps(), ["red,blue,green,yellow"]);
  });

  it("finds a player again who has become too small to be found in the whole picture", async () => {
    const game = await play(
      1,
      4,
      (t) => t > 2.5 && t < 3 ? [] : [someone("red", 320, Math.max(110, 150 - 30 * t))],
    );
    assert.deepEqual(game.lineUps(3), ["red"]);
  });

  it("leaves a lamp that it took for a person once a player comes in", async () => {
    const game = await play(
      1,
      5,
      (t) => [someone("lamp", 300), ...t > 2 ? [someone("red", 480)] : []],
    );
    assert.deepEqual(game.lineUps(), ["lamp", "red"]);
    assert.deepEqual(game.lineUps(4), ["red"]);
  });

  it("leaves two who cross with their own skeletons", async () => {
    const game = await play(
      2,
      4,
      (t) => [someone("blue", 140 + 90 * t), someone("red", 500 - 90 * t, 320)],
    );
    assert.deepEqual(game.lineUps(), ["red,blue", "red,"]);
    assert.deepEqual(game.lineUps(3), ["red,blue"]);
  });

  it("tells two who are dressed alike apart by the way that they were walking", async () => {
    TOPS.twin = TOPS.red;
    const game = await play(
      2,
      4,
      (t) => [someone("twin", 140 + 90 * t), someone("red", 500 - 90 * t)],
    );
    assert.deepEqual(game.lineUps(3), ["red,twin"]);
  });

  it("leaves two who meet and turn back with their own skeletons", async () => {
    const game = await play(2, 4, (t) => {
      const apart = 90 * Math.abs(t - 2);
      return [someone("blue", 320 - apart), someone("red", 320 + apart)];
    });
    assert.deepEqual(game.lineUps(3), ["red,blue"]);
  });

  it("gives nothing to someone who walks behind the player, or in front", async () => {
    const player = someone("red", 320);
    const walker = (t: number) => t > 1 ? [someone("blue", 150 * (t - 1))] : [];
    assert.deepEqual((await play(1, 5, (t) => [...walker(t), player])).lineUps(), ["red"]);
    const inFront = await play(1, 5, (t) => [player, ...walker(t)]);
    // The walker covers the player from 2.9 to 3.4 s, and is where the player is.
    assert.deepEqual(inFront.lineUps(0, 2.9), ["red"]);
    assert.deepEqual(inFront.lineUps(3.5), ["red"]);
  });

  it("keeps the place of a player who ducks out of sight while someone passes", async () => {
    const game = await play(1, 8, (t) => [
      ...(t > 2 ? [someone("blue", 100 * (t - 2))] : []),
      ...(t < 3 || t >= 7 ? [someone("red", 320)] : []),
    ]);
    assert.deepEqual(game.lineUps(), ["red", ""]);
    assert.deepEqual(game.lineUps(7), ["red"]);
  });

  it("gives the place to the next person once its player has walked out", async () => {
    const game = await play(
      1,
      7,
      (t) => t < 3 ? [someone("red", 320 + 105 * t)] : t > 5 ? [someone("blue", 300)] : [],
    );
    assert.deepEqual(game.lineUps(), ["red", "", "blue"]);
    assert.deepEqual(game.lineUps(6), ["blue"]);
  });

  it("keeps a player whose top changes colour, as when a lamp is lit", async () => {
    const game = await play(1, 8, (t) => [someone(t < 2 ? "red" : "green", 320)]);
    assert.deepEqual(game.lineUps(4), ["green"]);
  });
});
