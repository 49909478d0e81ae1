import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Recording } from "../../../web/replay/recording.ts";
import { LocalRound } from "../../support/stage/local_view.ts";

/** A view whose first balls are gone from its world, each drawn from one with its own score. */
function viewOfGoneBalls(scores) {
  const view = new LocalRound({ players: 0 }).view();
  scores.forEach((score, index) => {
    view.balls[index].world = { ...view.world, round: { ...view.world.round, score } };
  });
  view.world.balls.splice(0, scores.length);
  return view;
}

describe("a recording", () => {
  it("keeps the world of each ball that is gone, and reuses it for the next view", () => {
    const recording = new Recording();
    const scores = () => recording.balls.slice(0, 3).map(({ world }) => world.round.score);
    recording.copy(viewOfGoneBalls([5, 7]));
    assert.deepEqual(scores(), [5, 7, 0]);
    const { world } = recording.balls[0];
    recording.copy(viewOfGoneBalls([9]));
    assert.deepEqual(scores(), [9, 0, 0]);
    assert.equal(recording.balls[0].world, world);
  });
});
