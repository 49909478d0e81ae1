import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { LEVELS } from "../../../../shared/games/hoops/level/built_in.ts";
import { readLevelFile, writeLevelFile } from "../../../../shared/games/hoops/level/file.ts";
import { overlapsCircle } from "../../../../shared/physics/overlap.ts";
import { playLevel } from "../../../bench/games/hoops_levels.ts";
import { court } from "./court_scene.ts";

describe("Hoops' levels", () => {
  it("are six or more", () => {
    assert.ok(new Set(LEVELS.map(({ name }) => name)).size >= 6);
  });

  it("are in the format of a level's file, and come back from one unchanged", () => {
    for (const level of LEVELS) {
      assert.deepEqual(readLevelFile(new TextEncoder().encode(writeLevelFile(level))), level);
    }
  });

  it("serve a ball to each of one to eight players, clear of every solid", () => {
    for (const { name } of LEVELS) {
      for (let players = 1; players <= 8; players++) {
        const scene = court(name, { players, served: true });
        scene.run(240);
        const serves = scene.eventsOf("serve");
        assert.equal(new Set(serves.map(({ id }) => Math.floor(id / 3))).size, players, name);
        const fixed = scene.world.colliders.filter(({ solid, vx, vy }) => solid && !vx && !vy);
        for (const { x, y } of serves) {
          assert.ok(!fixed.some((solid) => overlapsCircle(solid, x, y, 32)), `${name}, ${players}`);
        }
      }
    }
  });

  LEVELS.forEach(({ name }, level) => {
    it(`let one bot finish ${name}, and four`, () => {
      for (const players of [1, 4]) {
        assert.ok([1, 2, 3].some((seed) => playLevel(level, players, seed)), `${players} bots`);
      }
    });
  });
});
