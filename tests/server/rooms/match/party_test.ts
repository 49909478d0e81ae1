import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { enterBest, MAX_BESTS } from "../../../../server/rooms/match/bests.ts";
import {
  addRoundToParty,
  createParty,
  nextGame,
  nextPartyGame,
  nextSetting,
  partyView,
} from "../../../../server/rooms/match/party.ts";
import { createRecord } from "../../../../server/rooms/new_record.ts";
import { createTally } from "../../../../shared/world/world.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";

const recordOf = async (playlist) => (await createRecord({ code: "KQRT", playlist })).record;

/** Plays a whole party at 10 points a round, and gives each round's setting. */
function play(record) {
  const settings = [];
  record.party = createParty(record);
  while (nextPartyGame(record)) {
    settings.push(nextSetting(record));
    addRoundToParty(record, 10, settings.at(-1));
  }
  return settings;
}

describe("a playlist", () => {
  it("opens with the game whose art pages were told to fetch", async () => {
    const record = await recordOf("party");
    for (let party = 0; party < 5; party++) {
      const announced = nextGame(record);
      play(record);
      assert.equal(record.party.games[0], announced);
    }
  });

  it("ends the party when the host changes it, and is named in the state", async () => {
    const test = await TestRoom.open({ playlist: ["hoops"] });
    const ann = await test.player("Ann");
    ann.start();
    ann.command({ type: "settings", playlist: ["hoops"] });
    await test.run();
    assert.equal(test.room.state().game, "hoops");
    ann.command({ type: "settings", playlist: ["rally", "hoops"] });
    await test.run();
    assert.deepEqual([ann.room.phase, ann.room.party, ann.room.nextGame], ["lobby", null, "rally"]);
  });

  it("for little ones can't be lost", async () => {
    assert.ok(play(await recordOf("little-ones")).every((s) => s.difficulty === "cant-lose"));
  });
});

describe("a movement break", () => {
  for (const minutes of [10, 20]) {
    it(`warms up, and lasts ${minutes} minutes with its countdowns and results`, async () => {
      const record = await recordOf(`break-${minutes}`);
      const lengths = play(record).map(({ roundSeconds }) => roundSeconds);
      assert.ok(lengths[0] < lengths[1]);
      const seconds = lengths.reduce((sum, length) => sum + 5 + length + 16, 0);
      assert.ok(Math.abs(seconds - minutes * 60) < 30, `it lasts ${seconds} s`);
      assert.notEqual(record.party.setting, null);
    });
  }

  it("says how long people moved for, and leaves bots out", async () => {
    const record = await recordOf("break-10");
    record.guests = [{ places: [{ id: 1 }, { id: 2 }] }];
    record.seats = [{ id: 3, input: "bot" }];
    record.tallies = [20, 40, 60].map((seconds, n) => ({
      ...createTally(),
      seat: n + 1,
      movingTicks: seconds * 60,
    }));
    play(record);
    assert.equal(partyView(record, record.party).movedSeconds, 7 * 30);
  });
});

describe("a party's best", () => {
  it("is that of the same games, in any order", async () => {
    const record = await recordOf(["rally", "hoops"]);
    play(record);
    const bestFor = (playlist) =>
      createParty({ ...record, settings: { ...record.settings, playlist } }).previousBest;
    assert.deepEqual([["hoops", "rally"], ["hoops", "meadow"], ["hoops"]].map(bestFor), [
      20,
      null,
      null,
    ]);
  });

  it("gives way to newer ones, and never pushes out a game's", async () => {
    const record = await recordOf("party");
    enterBest(record, "rally/easy/75", 5);
    for (let n = 0; n < 500; n++) enterBest(record, `party/easy/75/${n}`, n);
    assert.equal(Object.keys(record.best).length, MAX_BESTS.parties + 1);
    assert.deepEqual([record.best["rally/easy/75"], record.best["party/easy/75/499"]], [5, 499]);
  });
});
