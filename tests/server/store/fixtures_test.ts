import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { checkPassword } from "../../../server/rooms/members/secrets.ts";
import { RECORD_VERSION } from "../../../server/store/record.ts";
import { TestDirectory } from "../cluster/test_directory.ts";

/**
 * Each fixture is a record as its release saved it, and is never edited: a party of three in its
 * second round, which was made with this token and password.
 */
const HOST_TOKEN = "hm2hONwSWJxQM1QTUuRyKx_1Y4DM6blE";
const PASSWORD = "open sesame";

describe("A stored record", () => {
  for (let version = 1; version <= RECORD_VERSION; version++) {
    it(`of version ${version} opens with its seats, scores, token and password`, async () => {
      const text = Deno.readTextFileSync(
        new URL(`./fixtures/version_${version}.json`, import.meta.url),
      );
      assert.equal(JSON.parse(text).version, version);
      const test = new TestDirectory();
      test.store.records.set("KQRT", text);
      const room = await test.room("KQRT");

      const { mode, phase, score, players } = room.state();
      assert.deepEqual({ mode, phase, score }, { mode: "party", phase: "paused", score: 140 });
      assert.deepEqual(
        players.map(({ name, input, hits }) => [name, input, hits]),
        [["Zoë", "pointer", 0], ["水獺 🦦", "keyboard", 0], ["Bot Panda", "bot", 3]],
      );
      const { party, best, bans, passwordHash } = room.record();
      assert.deepEqual([party?.scores, best, bans.length], [[200], { "keep-up": 200 }, 1]);
      assert.deepEqual(party?.games, ["keep-up", "rally", "meadow", "hoops"]);
      assert.deepEqual([room.mayRead(HOST_TOKEN), room.mayRead("another")], [true, false]);
      assert.equal(room.isKept, false);
      assert.ok(await checkPassword(PASSWORD, passwordHash!));
    });
  }
});
