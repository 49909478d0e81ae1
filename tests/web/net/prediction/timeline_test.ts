import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import type { Game } from "../../../../shared/world/game.ts";
import { createWorldState } from "../../../../shared/world/world.ts";
import { Timeline } from "../../../../web/net/prediction/timeline.ts";

/** A game with no balls, whose state counts its ticks. */
const COUNTING: Game<{ ticks: number }> = {
  id: "counting",
  name: "Counting",
  goal: "",
  scored: false,
  solidLimbs: false,
  start: () => ({ ticks: 0 }),
  judge: (_, state) => void state.ticks++,
};

describe("a timeline", () => {
  it("gives the whole world of any tick, after a replay has passed through it or been cut there", () => {
    const world = createWorldState(0);
    world.round.game = COUNTING.id;
    const timeline = new Timeline([COUNTING]);
    timeline.restart({ ...world, phase: "playing", state: { ticks: 0 } });
    for (const ticks of [12, 5, 20, 19, 8, 1]) {
      assert.deepEqual(timeline.worldAt(ticks).state, { ticks });
    }
    timeline.at(30);
    timeline.rewind(15);
    assert.deepEqual(timeline.worldAt(16).state, { ticks: 16 });
  });
});
