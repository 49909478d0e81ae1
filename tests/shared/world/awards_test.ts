import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { giveAwards } from "../../../shared/world/awards.ts";
import { createPlayer, type Player } from "../../../shared/world/world.ts";

const team = (...tallies: Partial<Player>[]) =>
  tallies.map((tally, slot) => ({ ...createPlayer(slot, "camera"), ...tally }));

describe("awards", () => {
  it("go to every player, each a different one, and never for a tally of nothing", () => {
    const tally = fc.oneof(fc.constant(0), fc.nat(3000));
    const player = fc.record({
      hits: tally,
      hardestHit: tally,
      points: tally,
      passes: tally,
      saves: tally,
    });
    fc.assert(
      fc.property(fc.array(player, { maxLength: 8, size: "max" }), (tallies) => {
        const awards = giveAwards(team(...tallies));
        assert.equal(new Set(awards.map(({ title }) => title)).size, tallies.length);
        for (const { detail } of awards) assert.doesNotMatch(detail, /(^| )0 |NaN/);
      }),
      { seed: 5 },
    );
  });

  it("are found for eight players who touched nothing", () => {
    const awards = giveAwards(team({}, {}, {}, {}, {}, {}, {}, {}));
    assert.equal(new Set(awards.map(({ title }) => title)).size, 8);
  });

  it("praise each player for what they stood out in", () => {
    const awards = giveAwards(team(
      { hits: 10, points: 100, passes: 9 },
      { hits: 12, points: 1500, passes: 1 },
      { hits: 11, points: 120, saves: 1 },
    ));
    assert.deepEqual(awards, [
      { title: "Team Player", detail: "9 passes between friends" },
      { title: "Star Scorer", detail: "1,500 points for the team" },
      { title: "Lifesaver", detail: "1 save, just in time" },
    ]);
  });
});
