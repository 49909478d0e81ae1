import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { Pace } from "../../../web/pose/pace.ts";

/** The rest after the last of many frames that each take `tookMs`. */
function work(pace: Pace, frames: number, tookMs: number, players = 1) {
  return Array.from({ length: frames }, () => pace.restAfter(tookMs, players)).at(-1);
}

describe("the model's pace", () => {
  it("is flat out in play, on a slow device too", () => {
    for (const tookMs of [10, 40, 120]) assert.equal(work(new Pace(), 2000, tookMs), 0);
  });

  it("is ten frames a second at most while nothing is at stake, with the patches between", () => {
    const pace = new Pace();
    work(pace, 200, 10);
    assert.equal(pace.needsPatches, false);
    pace.isIdle = true;
    assert.deepEqual([work(pace, 60, 10), pace.needsPatches, work(pace, 1, 120)], [90, true, 0]);
    pace.isIdle = false;
    assert.equal(work(pace, 1, 10), 0);
  });

  it("spends nothing on patches before the model has answered, or while it crawls", () => {
    const pace = new Pace();
    const needs = [0, 40, 2000].map((tookMs) => {
      work(pace, tookMs && 100, tookMs);
      return pace.needsPatches;
    });
    assert.deepEqual(needs, [false, true, false]);
  });

  it("rests a third of the time on a device that has slowed down, until it is quick again", () => {
    const pace = new Pace();
    work(pace, 600, 30);
    assert.equal(work(pace, 600, 60), 30);
    assert.equal(work(pace, 900, 40), 20);
    assert.equal(work(pace, 900, 32), 0);
  });

  it("never rests so long that there are under five frames a second", () => {
    const pace = new Pace();
    work(pace, 600, 60);
    assert.deepEqual([work(pace, 900, 180), work(pace, 1, 250)], [20, 0]);
  });

  it("takes neither a stall, a search nor more players for heat", () => {
    const pace = new Pace();
    work(pace, 600, 30);
    const rests = [work(pace, 5, 3000), work(pace, 900, 90, 0), work(pace, 900, 100, 3)];
    assert.deepEqual([...rests, work(pace, 1, 30)], [0, 0, 0, 0]);
  });
});
