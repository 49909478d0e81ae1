import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { decodeRecord } from "../../../../server/store/record.ts";
import { createPose, setJoint } from "../../../../shared/body/pose.ts";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import type { Mode } from "../../../../shared/games/modes.ts";
import { hands } from "../../../support/world/scenes.ts";
import { type TestPage, TestRoom } from "../../../support/rooms/test_room.ts";

const HEAD_Y = 400;
const DOWN = 700;

/** Shows a head, shoulders and two hands at these heights to a page's camera. */
async function holdHands(
  test: TestRoom,
  page: TestPage,
  seconds: number,
  left: number,
  right = left,
) {
  const pose = createPose();
  setJoint(pose, JOINT.head, 900, HEAD_Y);
  setJoint(pose, JOINT.neck, 900, HEAD_Y + 50);
  setJoint(pose, JOINT.spine_shoulder, 900, HEAD_Y + 90);
  setJoint(pose, JOINT.l_hand, 780, left);
  setJoint(pose, JOINT.r_hand, 1020, right);
  for (let frame = 0; frame < Math.round(seconds * 10); frame++) {
    page.predictor.sendPose(page.seats[0].slot, pose, 100, test.clock.now());
    await test.run(0.1);
  }
}

async function lobby(mode: Mode, input: "camera" | "pointer" = "pointer") {
  const test = await TestRoom.open({ mode, playlist: ["rally", "keep-up"] });
  const ann = await test.player("Ann", { input });
  ann.command({ type: "settings", roundSeconds: 15, difficulty: "cant-lose" });
  await test.run(0.5);
  return { test, ann, phase: () => test.room.state().phase };
}

async function runUntil(test: TestRoom, phase: string) {
  for (let steps = 0; test.room.state().phase !== phase; steps++) {
    assert.ok(steps < 400, `The phase never became ${phase}`);
    await test.run(0.1);
  }
  await test.run();
}

describe("starting a round", () => {
  it("takes both hands beside the face for a second, and shows how far that has got", async () => {
    const { test, ann, phase } = await lobby("keep-up", "camera");
    await holdHands(test, ann, 2, DOWN);
    await holdHands(test, ann, 0.7, HEAD_Y);
    assert.ok(ann.readyProgress(0) > 0.3 && ann.readyProgress(0) < 0.8);
    await holdHands(test, ann, 1, DOWN);
    assert.deepEqual([phase(), ann.readyProgress(0)], ["lobby", 0]);
    await holdHands(test, ann, 1.4, HEAD_Y);
    assert.equal(phase(), "countdown");
  });

  it("takes the host's Start, or everyone else's", async () => {
    const { test, ann, phase } = await lobby("keep-up");
    const bob = await test.player("Bob");
    const cat = await test.player("Cat");
    bob.start();
    await test.run(12);
    assert.deepEqual([phase(), cat.room?.players.map((p) => p.ready)], [
      "lobby",
      [false, true, false],
    ]);
    ann.start();
    await test.run();
    assert.equal(phase(), "countdown");
  });

  it("waits ten seconds for the others once half are ready", async () => {
    const { test, ann, phase } = await lobby("keep-up");
    (await test.player("Bob")).start();
    await test.run(2.5);
    assert.deepEqual([phase(), ann.room?.startsIn], ["lobby", 8]);
    await test.run(8);
    assert.equal(phase(), "countdown");
  });

  it("is refused while nobody has joined", async () => {
    const test = await TestRoom.open();
    const screen = test.page({ host: true, screen: true });
    await test.run();
    screen.start();
    await test.run();
    assert.equal(screen.notice!.detail, "nobody");
  });
});

describe("a round", () => {
  it("pauses when the camera is empty, bot or no bot, and resumes with a countdown", async () => {
    const { test, ann, phase } = await lobby("keep-up", "camera");
    ann.command({ type: "add-bot" });
    ann.start();
    await holdHands(test, ann, 6, DOWN);
    assert.equal(phase(), "playing");
    await test.run(3);
    assert.equal(phase(), "paused");
    await holdHands(test, ann, 2, DOWN);
    assert.equal(phase(), "countdown");
    await holdHands(test, ann, 1.5, DOWN);
    assert.equal(phase(), "playing");
  });

  it("goes on with an empty camera while a late joiner plays another way", async () => {
    const { test, ann, phase } = await lobby("keep-up", "camera");
    ann.start();
    await holdHands(test, ann, 6, DOWN);
    await test.player("Bob", { input: "keyboard" });
    await test.run(4);
    assert.equal(phase(), "playing");
  });

  it("loses under two seconds to a crash, and counts down again", async () => {
    const { test, ann, phase } = await lobby("keep-up");
    ann.command({ type: "add-bot" });
    ann.start();
    await test.run(17.9);
    const before = test.room.record();
    const { round, tallies } = decodeRecord(test.stored);
    assert.ok(before.round!.elapsed - round!.elapsed < 120 && round!.score > 0);
    test.restart();
    await test.run(1);
    assert.deepEqual([phase(), test.room.state().score], ["countdown", round!.score]);
    assert.equal(test.room.state().players[1].hits, tallies[1].hits);
  });

  it("shows its result only once that is stored, and keeps it through a crash", async () => {
    const { test, ann, phase } = await lobby("keep-up");
    ann.command({ type: "add-bot" });
    ann.start();
    await test.run(19);
    test.store.delayMs = 3000;
    await test.run(2);
    assert.deepEqual([phase(), ann.room?.result], ["playing", null]);
    await runUntil(test, "results");
    const { result, best } = ann.room!;
    assert.deepEqual([result?.previousBest, best["keep-up/cant-lose/15"]], [null, result?.score]);
    assert.deepEqual(result?.players.map(({ slot }) => slot), [1]);
    test.restart();
    await test.run(1);
    assert.deepEqual([phase(), ann.room?.result], ["results", result]);
    assert.equal(test.room.state().score, result?.score);
  });

  it("holds its result back through a short outage, in which another server could take it", async () => {
    const { test, ann, phase } = await lobby("keep-up");
    ann.start();
    await test.run(19);
    test.store.failing = true;
    await test.run(7);
    assert.deepEqual([phase(), ann.room?.result], ["playing", null]);
    test.store.failing = false;
    await test.run(1.2);
    assert.equal(ann.room?.result?.game, "keep-up");
    assert.deepEqual(decodeRecord(test.stored).result?.players, ann.room?.result?.players);
  });

  it("ends and shows its result while the store is down", async () => {
    const { test, ann } = await lobby("keep-up");
    ann.start();
    test.store.failing = true;
    await runUntil(test, "results");
    assert.equal(ann.room?.result?.game, "keep-up");
  });

  it("is played again for raised hands, but not for a cheer", async () => {
    const { test, ann, phase } = await lobby("keep-up", "camera");
    ann.start();
    await holdHands(test, ann, 23, HEAD_Y);
    assert.equal(phase(), "results");
    await holdHands(test, ann, 4, HEAD_Y);
    assert.equal(phase(), "countdown");
  });

  it("is given up when the host goes back to the lobby", async () => {
    const { test, ann, phase } = await lobby("party");
    ann.start();
    await test.run(6);
    ann.command({ type: "lobby" });
    await test.run();
    assert.deepEqual([phase(), ann.room?.party, ann.room?.game], ["lobby", null, "classic"]);
  });
});

describe("a party", () => {
  it("is what a new room plays, with balls in its lobby", async () => {
    const { mode, phase, balls } = (await TestRoom.open()).room.state();
    assert.deepEqual([mode, phase, balls.length], ["party", "lobby", 8]);
  });

  it("runs through its games by itself, and a crash, to a total", async () => {
    const { test, ann, phase } = await lobby("party");
    ann.start();
    const results = [];
    for (let round = 0; round < 2; round++) {
      await runUntil(test, "countdown");
      await test.run(4.5);
      assert.equal(phase(), "countdown");
      await test.run(2);
      ann.predictor.sendPose(0, hands(500 + 100 * round, 800), 100, test.clock.now());
      await runUntil(test, "results");
      results.push(ann.room!.result!);
      if (round === 0) test.restart();
    }
    await test.run(20);
    const total = results.reduce((sum, { score }) => sum + score, 0);
    assert.deepEqual(results.map(({ game }) => game), ["rally", "keep-up"]);
    assert.deepEqual([
      phase(),
      ann.room?.party?.total,
      ann.room?.best["party/cant-lose/15/keep-up+rally"],
    ], [
      "results",
      total,
      total,
    ]);
    ann.start();
    await test.run();
    assert.deepEqual([ann.room?.party?.scores, ann.room?.party?.previousBest], [[], total]);
  });
});
