import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Practice } from "../../../../server/rooms/match/practice.ts";
import { SCORED_GAMES } from "../../../../shared/games/playlists.ts";
import { count, createRound, type World } from "../../../../shared/world/world.ts";
import { Sitter } from "../../../support/rooms/at_cards.ts";
import { playRound } from "../../../support/world/play_round.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";
import { tinyGame, tinyWorld } from "../../../support/world/tiny_game.ts";

async function firstRound() {
  const test = await TestRoom.open({ mode: "keep-up", practice: true });
  const ann = await test.player("Ann");
  ann.command({ type: "add-bot" });
  ann.command({ type: "settings", roundSeconds: 15, difficulty: "cant-lose" });
  await test.run();
  ann.start();
  await test.run();
  return { test, ann };
}

describe("a practice", () => {
  it("waits twelve seconds at most, counts for nothing, and comes once for each game", async () => {
    const { test, ann } = await firstRound();
    await test.run(16.5);
    const { phase, score } = test.room.state();
    assert.deepEqual([phase, score, test.room.record().round?.elapsed], ["countdown", 0, 0]);
    assert.ok(ann.predictor.confirmed!.round.score > 0 && ann.room?.practice);
    await test.run(1);
    const { round } = ann.predictor.confirmed!;
    assert.deepEqual([ann.room?.practice, round.score, round.length], [null, 0, 900]);
    ann.command({ type: "lobby" });
    await test.run();
    test.restart();
    await test.run(2);
    ann.start();
    await test.run();
    assert.deepEqual([ann.room?.phase, ann.room?.practice], ["countdown", null]);
  });

  it("can be skipped by a player, also while it is paused", async () => {
    const { test } = await firstRound();
    const { page: bob } = await Sitter.join(test, "Bob");
    bob.command({ type: "pause", paused: true });
    bob.command({ type: "skip-practice" });
    await test.run(4);
    assert.deepEqual([bob.room?.phase, bob.room?.practice], ["paused", null]);
    bob.command({ type: "pause", paused: false });
    await test.run(5.5);
    assert.equal(bob.room?.phase, "playing");
  });

  it("ends a second after all who are there have tried, in a game with no balls", () => {
    const game = tinyGame({});
    const world = tinyWorld(game);
    const practice = new Practice(createRound("tiny", "normal", 900));
    const isOverAt = (elapsed: number) => {
      world.round.elapsed = elapsed;
      return practice.look(world, game, 0b11);
    };
    count(world, 0, "seals");
    count(world, 1, "misses");
    for (const player of world.players) player.movingTicks = 30;
    assert.deepEqual([isOverAt(60), isOverAt(240), practice.view.tried], [false, false, 0b01]);
    world.players[1].movingTicks = 240;
    assert.deepEqual([isOverAt(300), isOverAt(360)], [false, true]);
  });

  for (const game of SCORED_GAMES) {
    it(`of ${game.id} gives a tick to one who plays, and none to one who stands still`, () => {
      const practice = new Practice(createRound(game.id, "normal", 900));
      const onTick = (world: World) => practice.look(world, game, 0b11);
      playRound({ game: game.id, style: ["aim", "still"], difficulty: "cant-lose", onTick });
      assert.equal(practice.view.tried, 0b01);
    });
  }

  it("lets a game say what a try is", () => {
    const game = tinyGame({ hasTried: (_world, _state, slot) => slot === 1 });
    const world = tinyWorld(game);
    const practice = new Practice(createRound("tiny", "normal", 900));
    Object.assign(world.players[0], { points: 10, movingTicks: 600 });
    practice.look(world, game, 0b11);
    assert.equal(practice.view.tried, 0b10);
  });
});
