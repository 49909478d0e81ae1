import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { art } from "../../../web/games/statues/art.ts";
import { playRound } from "../../support/world/play_round.ts";

describe("Statues' music", () => {
  it("stops from the giant's warning until he sleeps again", () => {
    const heard = new Set();
    const onTick = (world) => void heard.add(`${world.state.phase} ${art.tuneNow(world) !== null}`);
    playRound({ game: "statues", seconds: 12, onTick });
    assert.deepEqual([...heard], ["dance true", "warning false", "grace false", "look false"]);
  });
});
