import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { drawGames, withPlayed } from "../../../../server/rooms/match/draw.ts";
import { PRESETS } from "../../../../shared/games/playlists.ts";

const games = (effort, count) =>
  Array.from(
    { length: count },
    (_, n) => ({ id: `${effort} ${n}`, effort, tricky: n === 0, bestStanding: n === 1 }),
  );
const TEN = [...games("tiring", 3), ...games("restful", 3), ...games("moderate", 4)];
const SEEDS = Array.from({ length: 50 }, (_, seed) => seed);

/** Parties that one room plays in turn. */
function parties(preset, pool, count, seed) {
  let played = [];
  return Array.from({ length: count }, (_, n) => {
    const drawn = drawGames(preset, pool, played, seed * 100 + n);
    played = drawn.map(({ id }) => id).reduce(withPlayed, played);
    return drawn;
  });
}

describe("a drawn playlist", () => {
  it("has five different games, and none again before the rest have been", () => {
    for (const pool of [TEN, TEN.slice(1), TEN.slice(3)]) {
      for (const seed of SEEDS) {
        const drawn = parties(PRESETS.party, pool, 6, seed);
        assert.deepEqual(drawn.map((party) => new Set(party).size), [5, 5, 5, 5, 5, 5]);
        const all = drawn.flat();
        for (let at = 0; at + pool.length <= all.length; at += pool.length) {
          assert.equal(new Set(all.slice(at, at + pool.length)).size, pool.length);
        }
      }
    }
  });

  it("follows a tiring game with a restful one", () => {
    for (const party of SEEDS.flatMap((seed) => parties(PRESETS.party, TEN, 2, seed))) {
      const after = party.filter((_, index) => party[index - 1]?.effort === "tiring");
      assert.deepEqual(after.filter(({ effort }) => effort !== "restful"), []);
    }
  });

  it("differs from one draw to the next", () => {
    const orders = parties(PRESETS.party, TEN, 10, 1).map((party) =>
      party.map(({ id }) => id).join()
    );
    assert.equal(new Set(orders).size, 10);
  });

  it("leaves out what does not suit little ones, or a chair", () => {
    assert.ok(parties(PRESETS["little-ones"], TEN, 4, 1).flat().every((game) => !game.tricky));
    assert.ok(parties(PRESETS.seated, TEN, 4, 1).flat().every((game) => !game.bestStanding));
  });

  it("fills a break, with no tiring warm-up and no game twice running", () => {
    for (const party of SEEDS.flatMap((seed) => parties(PRESETS["break-20"], TEN, 4, seed))) {
      assert.equal(party.length, 13);
      assert.notEqual(party[0].effort, "tiring");
      assert.ok(party.every((game, index) => game !== party[index - 1]));
    }
  });
});
