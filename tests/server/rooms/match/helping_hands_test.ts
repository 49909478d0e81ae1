import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { keepsMissing } from "../../../../server/rooms/match/helping_hands.ts";
import { decodeRecord, encodeRecord } from "../../../../server/store/record.ts";
import { createPose } from "../../../../shared/body/pose.ts";
import { createPosture } from "../../../../shared/bots/movement.ts";
import { applyPosture } from "../../../../shared/bots/posture.ts";
import { SCORED_GAMES } from "../../../../shared/games/playlists.ts";
import { createRound, createTally, laneOf } from "../../../../shared/world/world.ts";
import { POSTURES, Sitter } from "../../../support/rooms/at_cards.ts";
import { createMover, playRound } from "../../../support/world/play_round.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";

const tally = (hits, counts, movingTicks = 600) => ({
  ...createTally(),
  hits,
  counts,
  movingTicks,
});
const helped = (page) => page.room.players.map((player) => player.helped);

/** Waves one hand by the hip without a stop, which is little use in any game. */
const fumbling = (slot) => (world) => {
  const [pose, posture] = [createPose(), createPosture(laneOf(world, slot))];
  posture.r.x += 60 * Math.sin(world.tick / 8);
  applyPosture(pose, posture);
  return pose;
};

/** Reopens the room at the results of a round in which its players missed so often. */
async function afterRound(test, misses) {
  const record = decodeRecord(test.stored);
  record.round = { ...createRound("keep-up", "normal", 900), elapsed: 900 };
  record.result = { game: "keep-up", score: 0, previousBest: null, players: [] };
  record.tallies = record.seats.map(({ id }, n) => ({
    seat: id,
    ...tally(2, { misses: misses[n] }),
  }));
  test.stored = encodeRecord(record);
  test.restart();
  await test.run(7);
}

describe("the helping hand", () => {
  it("is switched by its own player or the host, and reaches the world", async () => {
    const test = await TestRoom.open();
    const [ann, bob] = [await test.player("Ann"), await test.player("Bob")];
    bob.command({ type: "helping-hand", player: ann.seats[0].id, on: true });
    ann.command({ type: "helping-hand", player: bob.seats[0].id, on: true });
    await test.run(1);
    assert.deepEqual([helped(ann), bob.notice.reason], [[false, true], "not-host"]);
    const inWorld = () => ann.predictor.confirmed.players.map((player) => player.helped);
    assert.deepEqual(inWorld(), [false, true]);
    bob.command({ type: "helping-hand", player: bob.seats[0].id, on: false });
    await test.run(1);
    assert.deepEqual(inWorld(), [false, false]);
  });

  it("stays with someone who leaves and comes back", async () => {
    const test = await TestRoom.open();
    const bob = await test.player("Bob");
    bob.command({ type: "helping-hand", player: bob.seats[0].id, on: true });
    bob.leave();
    await test.run();
    test.restart();
    await test.player("Cat");
    assert.deepEqual(helped(await test.player("", { storage: bob.storage })), [false, true]);
  });

  it("is for someone who tries and keeps missing", () => {
    const cases = [
      [tally(4, { misses: 3 }), true],
      [tally(0, { misses: 2 }), false],
      [tally(40, { misses: 5 }), false],
      [tally(0, { misses: 5, seals: 30 }), false],
      [tally(0, { misses: 9 }, 0), false],
    ];
    assert.deepEqual(cases.map(([each]) => keepsMissing(each)), cases.map(([, is]) => is));
  });

  for (const game of SCORED_GAMES) {
    it(`is for someone who fumbles at ${game.id}, and not for their friend who aims`, () => {
      const style = (slot) => slot === 0 ? createMover("aim", slot, 1) : fumbling(slot);
      const { world } = playRound({ game: game.id, players: 2, style });
      assert.deepEqual(world.players.map((player) => keepsMissing(player, game)), [false, true]);
    });
  }

  it("is offered under the results, taken with the arms out, and not pressed again", async () => {
    const test = await TestRoom.open({ mode: "keep-up" });
    const [ann, bob] = [await Sitter.join(test, "Ann"), await Sitter.join(test, "Bob")];
    const offered = () => ann.page.room.players.map((player) => player.isOfferedHelp);
    await afterRound(test, [0, 6]);
    assert.deepEqual(offered(), [false, true]);
    await bob.hold(POSTURES.armsOut, 0.4);
    assert.deepEqual(helped(ann.page), [false, false]);
    ann.posture = POSTURES.armsOut;
    await bob.hold(POSTURES.armsOut, 1.2);
    assert.deepEqual(helped(ann.page), [false, true]);
    bob.page.command({ type: "helping-hand", player: bob.page.seats[0].id, on: false });
    for (const paused of [true, false]) {
      bob.page.command({ type: "pause", paused });
      await test.run(0.5);
    }
    assert.deepEqual(offered(), [false, false]);
  });
});
