import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { GRIP_LEFT } from "../../../../shared/body/pose.ts";
import type { Mode } from "../../../../shared/games/modes.ts";
import { hands } from "../../../support/world/scenes.ts";
import { type TestPage, TestRoom } from "../../../support/rooms/test_room.ts";

/** Ann's room, in which each page sends its hands for as long as it is open, as real ones do. */
async function open(mode: Mode, roundSeconds = 75) {
  const test = await TestRoom.open({ mode, playlist: ["keep-up", "rally"] });
  const ann = await test.player("Ann");
  ann.command({ type: "settings", roundSeconds, difficulty: "cant-lose" });
  const poses = new Map<TestPage, ReturnType<typeof hands>>([[ann, hands(900, 800)]]);
  async function pass(seconds: number) {
    for (let frame = 0; frame < seconds * 10; frame++) {
      for (const [page, pose] of poses) {
        page.predictor.sendPose(page.seats[0].slot, pose, 100, test.clock.now());
      }
      await test.run(0.1);
    }
    return test.room.state().phase;
  }
  await pass(2);
  return { test, ann, poses, pass };
}

describe("a phone that is put down", () => {
  it("pauses the round, bot or no bot, until its hands move", async () => {
    const { ann, poses, pass } = await open("keep-up");
    ann.command({ type: "add-bot" });
    ann.start();
    assert.equal(await pass(5 + 14), "playing");
    assert.equal(await pass(4), "paused");
    assert.equal(await pass(20), "paused");
    poses.set(ann, hands(910, 800));
    assert.equal(await pass(1), "countdown");
    assert.equal(await pass(12), "playing");
  });

  it("is not one with a finger held still on it", async () => {
    const { ann, poses, pass } = await open("keep-up");
    poses.get(ann)!.grip = GRIP_LEFT;
    ann.start();
    assert.equal(await pass(30), "playing");
  });

  it("is not woken by its hands going to a new lane", async () => {
    const { ann, poses, pass } = await open("keep-up");
    ann.start();
    await pass(23);
    ann.command({ type: "add-bot" });
    await pass(0.3);
    poses.set(ann, hands(1440, 800));
    assert.equal(await pass(2), "paused");
  });

  it("stops a party of rounds that are too short to pause in", async () => {
    const { ann, pass } = await open("party", 15);
    ann.start();
    assert.equal(await pass(5 + 15 + 16 + 5 + 5), "paused");
    assert.equal(ann.room?.party?.scores.length, 1);
  });

  it("is not one whose owner reads the results and the next game's picture", async () => {
    const { ann, poses, pass } = await open("party", 15);
    ann.start();
    await pass(10);
    poses.set(ann, hands(500, 800));
    assert.equal(await pass(10 + 16 + 5 + 5), "playing");
  });

  it("holds nobody up between rounds, and stops nobody else's round", async () => {
    const { test, poses, pass } = await open("keep-up");
    await test.player("Cat");
    const bob = await test.player("Bob");
    poses.set(bob, { ...hands(300, 800), grip: GRIP_LEFT });
    bob.start();
    assert.equal(await pass(12), "lobby");
    assert.equal(await pass(4), "countdown");
    assert.equal(await pass(30), "playing");
  });

  it("is still ready if its owner said so first", async () => {
    const { test, pass } = await open("keep-up");
    await test.player("Cat");
    (await test.player("Bob")).start();
    assert.equal(await pass(17), "countdown");
  });
});
