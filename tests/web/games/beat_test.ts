import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { STEP_TICKS } from "../../../shared/games/beat/chart.ts";
import { art } from "../../../web/games/beat/art.ts";
import { assertNear } from "../../support/assert_near.ts";
import { openRound } from "../../support/world/play_round.ts";

/** The tone for a hand that is on a note `ahead` ticks before its beat. */
function toneFor({ slot = 0, ahead = 0, latency = 0, seed = 1 }) {
  const world = openRound({ game: "beat", players: 8, seed, round: { elapsed: 256 - ahead } });
  const tones = [];
  const sound = { latency, play: (tone) => tones.push(tone) };
  art.react({ sound, view: { world, time: world.tick } }, { kind: "touched", slot, value: 256 });
  return tones[0];
}

describe("Beat's music", () => {
  it("is made from the round's seed, in the steps of its notes", () => {
    const songs = [1, 2, 3, 4, 1].map((seed) => art.tuneNow(openRound({ game: "beat", seed })));
    assert.deepEqual(songs[4], songs[0]);
    assert.ok(new Set(songs.map((song) => JSON.stringify(song))).size > 2);
    assert.ok(songs.every(({ stepTicks, lead }) => stepTicks === STEP_TICKS && !lead));
    assert.ok(new Set([1, 2, 3, 4, 5, 6].map((seed) => toneFor({ seed }).pitch)).size > 1);
  });

  it("gives each player an instrument of their own", () => {
    const voices = [0, 1, 2, 3, 4, 5, 6, 7].map((slot) => toneFor({ slot }));
    assert.equal(new Set(voices.map(({ wave, seconds }) => wave + seconds)).size, 8);
  });

  it("has a note heard on its beat, the speaker's delay allowed for, and a late one at once", () => {
    assertNear(toneFor({ ahead: 12, latency: 0.05 }).delay, 0.15, 1e-9);
    assert.equal(toneFor({ ahead: -5, latency: 0.05 }).delay, 0);
  });
});
