import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { GAMES } from "../../../shared/games/registry.ts";
import { setPlayers } from "../../../shared/world/world.ts";
import { playRound } from "../../support/play_round.ts";

const LINE_UPS = [[0], [0, 1, 2, 3, 4, 5, 6, 7], [], [5, 2]];

describe("a scored game", () => {
  for (const { id: game } of GAMES.filter(({ scored }) => scored)) {
    it(`plays on, with distinct ids and plain state, as players come and go: ${game}`, () => {
      const { world, ended } = playRound({
        game,
        seconds: 24,
        difficulty: "cant-lose",
        onTick(world) {
          if (world.tick % 60 !== 0) return;
          const slots = LINE_UPS[Math.floor(world.tick / 360) % LINE_UPS.length];
          setPlayers(world, slots.map((slot) => ({ slot, input: "bot" })));
          const ids = [...world.balls, ...world.colliders].map(({ id }) => id);
          assert.equal(new Set(ids).size, ids.length);
          assert.equal(JSON.stringify([world.state, world.balls]).includes("null"), false);
        },
      });
      assert.ok(ended && world.round.score > 0);
    });
  }
});
