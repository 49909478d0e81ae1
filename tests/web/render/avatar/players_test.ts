import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { earn } from "../../../../shared/world/world.ts";
import type { Frame } from "../../../../web/render/art/game_art.ts";
import { Players } from "../../../../web/render/avatar/players.ts";
import { LocalRound } from "../../../support/stage/local_view.ts";

describe("a player's face", () => {
  it("cheers for a moment at their own points, in a game with no hits", () => {
    const round = new LocalRound({ game: "wall", players: 2 });
    for (let tick = 0; tick < 10; tick++) round.step();
    const players = new Players();
    function cheersAfter(seconds: number): boolean[] {
      players.advance({ view: round.view(), seconds: 0 } as Frame, seconds);
      return [0, 1].map((slot) => players.lookOf(slot).mood === "joy");
    }
    earn(round.world, 0, 50);
    assert.deepEqual(cheersAfter(0.1), [false, false], "at points from before the page came");
    earn(round.world, 1, 10);
    assert.deepEqual(cheersAfter(0.1), [false, true]);
    assert.deepEqual(cheersAfter(1), [false, false]);
  });
});
