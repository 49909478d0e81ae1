import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createParty } from "../../../../server/rooms/match/party.ts";
import { recordResult } from "../../../../server/rooms/match/scores.ts";
import { createRecord } from "../../../../server/rooms/new_record.ts";
import { decodeRecord, encodeRecord } from "../../../../server/store/record.ts";
import { gameIn } from "../../../support/world/games.ts";
import { openRound } from "../../../support/world/play_round.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";

const HOUR_MS = 60 * 60 * 1000;

async function seated({ keep = true, input = "camera" } = {}) {
  const { record } = await createRecord({ code: "KQRT", playlist: ["hoops"], keep });
  record.seats = [{ id: 1, slot: 0, name: "Ann", input, guest: 1, helped: false }];
  return record;
}

/** Plays a party of one round some hours after the last, and gives the badges that it earned. */
function party(record, hours, round, options = {}) {
  record.usedAt += hours * HOUR_MS;
  record.party = createParty(record);
  const world = openRound({ game: "hoops", ...options });
  Object.assign(world.round, round);
  recordResult(record, world, gameIn(world));
  return record.scrapbook.newBadges;
}

describe("a room's scrapbook", () => {
  it("has past parties, and each badge once, when it is earned", async () => {
    const record = await seated();
    const earned = [[0, 50], [1, 40], [24, 60], [24, 70]].map(([hours, score]) =>
      party(record, hours, { score })
    );
    assert.deepEqual(earned, [["first-party"], [], ["new-best"], ["regulars"]]);
    assert.deepEqual(record.scrapbook.parties.map(({ total }) => total), [70, 60, 40, 50]);
  });

  it("has nothing of what bots did by themselves", async () => {
    const record = await seated({ input: "bot" });
    assert.deepEqual([party(record, 0, { score: 9 }), record.scrapbook.parties], [[], []]);
  });

  it("has a kept room go on from the level that it reached", async () => {
    for (const [keep, level] of [[true, 3], [false, 0]]) {
      const record = await seated({ keep });
      party(record, 0, { level: 3 });
      const test = await TestRoom.open();
      test.stored = encodeRecord({
        ...decodeRecord(test.stored),
        settings: record.settings,
        scrapbook: record.scrapbook,
        practised: ["hoops"],
      });
      test.restart();
      (await test.player("Ann")).start();
      await test.run(6);
      assert.equal(test.room.record().round.level, level);
    }
  });

  it("leaves the record under 8 kB after years of parties at every setting", async () => {
    const record = await seated();
    for (let seconds = 15; seconds <= 300; seconds++) {
      record.settings.roundSeconds = seconds;
      party(record, 168, { score: 10_000 }, { seconds });
    }
    assert.ok(encodeRecord(decodeRecord(encodeRecord(record))).length < 8000);
  });
});
