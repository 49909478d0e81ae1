import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { BUSY_HANDS, LIFESAVER, POWERHOUSE, TEAM_PLAYER } from "../../../shared/kit/awards.ts";
import { addTallies, giveAwards } from "../../../shared/world/awards.ts";
import { awardDetail, awardTitle } from "../../../web/language/phrases.ts";
import "../../support/english.ts";
import { createPlayer, type Player } from "../../../shared/world/world.ts";
import { gameIn } from "../../support/world/games.ts";
import { createMover, playRound } from "../../support/world/play_round.ts";

const RULES = [LIFESAVER, TEAM_PLAYER, BUSY_HANDS, POWERHOUSE];

const mover = (tally: Partial<Player>) => ({
  ...createPlayer(0, "camera"),
  seenTicks: 4500,
  movingTicks: 1200,
  ...tally,
});
const awardsOf = (...tallies: Partial<Player>[]) =>
  giveAwards(tallies.map(mover), RULES).map((award) =>
    award && { title: awardTitle(award), detail: awardDetail(award) }
  );
const titlesOf = (...tallies: Partial<Player>[]) => awardsOf(...tallies).map((a) => a?.title);

describe("awards", () => {
  it("go to everyone who moved, and never for a tally of nothing", () => {
    const amount = fc.oneof(fc.constant(0), fc.nat(3000));
    const player = fc.record({
      hits: amount,
      hardestHit: amount,
      points: amount,
      counts: fc.record({ passes: amount, saves: amount }),
    });
    fc.assert(
      fc.property(fc.array(player, { maxLength: 8, size: "max" }), (tallies) => {
        const most = Math.max(...tallies.map(({ points }) => points));
        awardsOf(...tallies).forEach(({ title, detail }, index) => {
          assert.doesNotMatch(detail, /(^| )0 |NaN/);
          if (title === "Star Scorer") assert.equal(tallies[index].points, most);
        });
      }),
      { seed: 5 },
    );
  });

  it("praise each player for what they stood out in", () => {
    const awards = awardsOf(
      { hits: 10, points: 100, counts: { passes: 9 } },
      { hits: 12, points: 1500, counts: { passes: 1 } },
      { hits: 11, points: 120, counts: { saves: 1 } },
      {},
    );
    assert.deepEqual(awards, [
      { title: "Team Player", detail: "9 passes between friends" },
      { title: "Star Scorer", detail: "1,500 points for the team" },
      { title: "Lifesaver", detail: "1 save, just in time" },
      { title: "Live Wire", detail: "On the move for 20 seconds" },
    ]);
  });

  it("call no tap a powerful hit", () => {
    // 400 units are a metre, so these are 3 and 18 km/h.
    assert.deepEqual(titlesOf({ hardestHit: 333 }), ["Live Wire"]);
    assert.deepEqual(titlesOf({ hardestHit: 2000 }), ["Powerhouse"]);
  });

  it("leave out whoever was absent, or put their phone down", () => {
    const idle = { movingTicks: 0, hits: 9, points: 90 };
    assert.deepEqual(titlesOf({ ...idle, seenTicks: 0 }, { ...idle, input: "pointer" }), [
      undefined,
      undefined,
    ]);
  });

  it("give a player who stood through Meadow none for what bounced off them", () => {
    const style = (slot) => createMover(slot === 0 ? "still" : "aim", slot, 1);
    const options = { players: 2, style, input: "camera", difficulty: "cant-lose", seconds: 30 };
    const { world } = playRound({ game: "meadow", ...options });
    const [still, moving] = giveAwards(world.players, gameIn(world).awards);
    assert.equal(still.award, "coolHead");
    assert.equal(moving.award, "starScorer");
  });

  it("add up over rounds, but for the hardest hit", () => {
    const sum = addTallies(
      mover({ hits: 2, hardestHit: 900, counts: { saves: 1 } }),
      mover({ hits: 3, hardestHit: 500, counts: { saves: 2, swats: 4 } }),
    );
    assert.deepEqual([sum.hits, sum.hardestHit, sum.counts], [5, 900, { saves: 3, swats: 4 }]);
  });
});
