import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import type { Mode } from "../../../../shared/games/modes.ts";
import { POSTURES, Sitter } from "../../../support/rooms/at_cards.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";

const PAUSE = { type: "pause", paused: true } as const;
const RESUME = { type: "pause", paused: false } as const;

/** Ann, the host, and Bob, each at a camera of their own, a second into a round. */
async function playing(mode: Mode = "keep-up") {
  const test = await TestRoom.open({ mode });
  const [ann, bob] = [await Sitter.join(test, "Ann"), await Sitter.join(test, "Bob")];
  ann.page.command({ type: "settings", roundSeconds: 15, difficulty: "cant-lose" });
  ann.page.start();
  await test.run(6);
  const status = () => [test.room.state().phase, ann.page.room!.pause?.by ?? null];
  return { test, ann, bob, status };
}

describe("a pause", () => {
  it("stops the clock, says whose it is, outlasts a crash, and ends with a countdown", async () => {
    const { test, ann, bob, status } = await playing();
    bob.page.command(PAUSE);
    ann.page.command(PAUSE);
    await test.run();
    const { elapsed } = test.room.record().round!;
    await test.run(5);
    test.restart();
    await test.run(5);
    assert.deepEqual(status(), ["paused", "Bob"]);
    ann.page.command(RESUME);
    await test.run(2.5);
    assert.deepEqual([...status(), test.room.record().round!.elapsed], [
      "countdown",
      null,
      elapsed,
    ]);
    await test.run(1);
    assert.deepEqual(status(), ["playing", null]);
  });

  it("is made by crossed arms but not folded ones, and ended by a card but not a wave", async () => {
    const { ann, bob, status } = await playing();
    await bob.hold(POSTURES.folded, 2);
    await bob.hold(POSTURES.crossed, 0.6);
    assert.deepEqual(status(), ["playing", null]);
    await bob.hold(POSTURES.crossed, 1.4);
    await ann.hold(POSTURES.oneHandUp, 3);
    assert.deepEqual(status(), ["paused", "Bob"]);
    bob.posture = POSTURES.crossed;
    await ann.hold(POSTURES.resting, 1.5);
    await ann.choose("resume");
    await ann.hold(POSTURES.resting, 3);
    assert.deepEqual(status(), ["playing", null]);
  });

  it("holds a party between its rounds, and counts down to the next after it", async () => {
    const { test, ann, bob, status } = await playing("party");
    await test.run(16);
    bob.page.command(PAUSE);
    await test.run(20);
    bob.page.start();
    await test.run();
    assert.deepEqual([...status(), ann.page.room?.startsIn], ["results", "Bob", null]);
    assert.equal(bob.page.notice!.detail, "paused");
    bob.page.command(RESUME);
    await test.run(0.5);
    assert.deepEqual([...status(), ann.page.room?.startsIn], ["results", null, 5]);
    await test.run(5);
    assert.deepEqual(status(), ["countdown", null]);
  });

  it("holds a game that has no rounds, through a crash too", async () => {
    const { test, ann, status } = await playing("classic");
    ann.page.command(PAUSE);
    await test.run();
    test.restart();
    await test.run(2);
    assert.deepEqual(status(), ["paused", "Ann"]);
    ann.page.command(RESUME);
    await test.run(6);
    assert.deepEqual([...status(), test.room.record().round], ["playing", null, null]);
  });

  it("is not for watchers, and can be kept to the host", async () => {
    const { test, ann, bob, status } = await playing();
    const watcher = test.page();
    watcher.join([], "Wes");
    await test.run();
    watcher.command(PAUSE);
    ann.page.command({ type: "settings", hostPauses: true });
    await test.run();
    bob.page.command(PAUSE);
    await bob.hold(POSTURES.crossed, 2);
    assert.deepEqual(status(), ["playing", null]);
    assert.deepEqual([watcher.notice?.reason, bob.page.notice?.reason], ["not-host", "not-host"]);
    await ann.hold(POSTURES.crossed, 2);
    bob.page.command(RESUME);
    await test.run();
    assert.deepEqual([...status(), bob.cards], ["paused", "Ann", undefined]);
  });

  it("comes by itself when one camera empties while the player at another sits idle", async () => {
    const { test, ann, bob, status } = await playing();
    await test.run(5);
    assert.deepEqual(status(), ["playing", null]);
    ann.posture = undefined;
    await test.run(2.6);
    assert.deepEqual(status(), ["paused", null]);
    await bob.hold(POSTURES.armsOut, 3.5);
    assert.deepEqual(status(), ["playing", null]);
  });

  it("comes as soon when the idle player has no camera", async () => {
    const { test, ann, bob, status } = await playing();
    bob.page.leave();
    await test.player("Cat");
    await test.run(5);
    ann.posture = undefined;
    await test.run(2.6);
    assert.deepEqual(status(), ["paused", null]);
    await ann.hold(POSTURES.resting, 0.5);
    assert.deepEqual(status(), ["countdown", null]);
  });
});
