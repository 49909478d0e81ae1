import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createParty } from "../../../../server/rooms/match/party.ts";
import { awardsOf, recordResult, standingsOf } from "../../../../server/rooms/match/scores.ts";
import { createRecord } from "../../../../server/rooms/new_record.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { gameIn } from "../../../support/world/games.ts";
import { openRound } from "../../../support/world/play_round.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";

async function seatedRecord() {
  const { record } = await createRecord({ code: "KQRT" });
  record.seats = [{ id: 1, slot: 0, name: "Ann", input: "camera", guest: 1 }];
  return record;
}

/** Ends a round with a score, and gives what pages are then told. */
function finish(record, options, score, tally = {}) {
  const world = openRound({ game: "keep-up", ...options });
  world.round.score = score;
  Object.assign(world.players[0], tally);
  options.change?.(world.round);
  recordResult(record, world, gameIn(world));
  return standingsOf(record);
}

describe("a best score", () => {
  it("is compared only with those of the same difficulty and length", async () => {
    const record = await seatedRecord();
    const previous = (options, score) => finish(record, options, score).result.previousBest;
    assert.equal(previous({}, 100), null);
    assert.equal(previous({ difficulty: "cant-lose" }, 500), null);
    assert.equal(previous({ seconds: 15 }, 600), null);
    assert.equal(previous({}, 50), 100);
    assert.equal(previous({}, 150), 100);
  });

  it("that was stored with no setting is kept, and never beaten", async () => {
    const record = await seatedRecord();
    record.best = { "keep-up": 200 };
    const { result, best } = finish(record, {}, 900);
    assert.deepEqual([result.previousBest, best["keep-up"]], [null, 200]);
  });

  it("is not set by a party whose setting changed on the way", async () => {
    const record = await seatedRecord();
    record.party = { ...createParty(record), games: ["keep-up", "keep-up"] };
    finish(record, {}, 10);
    const { party, best } = finish(record, { difficulty: "easy" }, 20);
    assert.deepEqual([party.total, party.setting], [30, null]);
    assert.deepEqual(Object.keys(best).filter((key) => key.startsWith("party")), []);
  });
});

describe("a result", () => {
  it("says whether the round was lost", async () => {
    const record = await seatedRecord();
    assert.equal(finish(record, {}, 5).result.lost, false);
    assert.equal(finish(record, { change: (round) => round.lives = 0 }, 5).result.lost, true);
    assert.equal(finish(record, { difficulty: "cant-lose" }, 5).result.lost, false);
  });
});

describe("a party's finale", () => {
  it("gives awards for all its rounds", async () => {
    const record = await seatedRecord();
    record.party = createParty(record);
    finish(record, {}, 40, { movingTicks: 600, points: 40 });
    finish(record, { game: "rally" }, 0);
    finish(record, { game: "meadow" }, 2, { points: 2 });
    const [{ name, award, amount }] = awardsOf(record, record.party.tallies, GAMES);
    assert.deepEqual([name, award, amount], ["Ann", "starScorer", 42]);
  });

  it("follows the last round's own results by itself, and outlives a restart", async () => {
    const test = await TestRoom.open({ playlist: ["rally", "keep-up"] });
    const tv = test.page({ host: true });
    tv.join([]);
    await test.run();
    tv.command({ type: "settings", difficulty: "cant-lose", roundSeconds: 15 });
    tv.command({ type: "add-bot" });
    await test.run();
    tv.start();
    const isOver = () => tv.room.party?.scores.length === tv.room.party?.games.length;
    do await test.run(1); while (!isOver());
    assert.equal(tv.room.party.finale, null);
    await test.run(11);
    const { finale } = tv.room.party;
    assert.equal(finale.length, 1);
    test.restart();
    await test.run(30);
    assert.deepEqual([tv.room.phase, tv.room.party.finale], ["results", finale]);
  });
});
