import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { createPose } from "../../../../shared/body/pose.ts";
import { createPosture } from "../../../../shared/bots/movement.ts";
import { applyPosture } from "../../../../shared/bots/posture.ts";
import { beeOf } from "../../../../shared/games/meadow/bee.ts";
import { addFlower } from "../../../../shared/games/meadow/flower.ts";
import { laneAt } from "../../../../shared/world/arena.ts";
import type { Difficulty } from "../../../../shared/world/world.ts";
import { startGame } from "../../../support/world/games.ts";
import { playRound } from "../../../support/world/play_round.ts";
import { hands } from "../../../support/world/scenes.ts";
import { emptyMeadow } from "./empty_meadow.ts";

function sting(meadow: ReturnType<typeof emptyMeadow>, ticks = 240) {
  meadow.pellet(meadow.bee.x - 100, meadow.bee.y, 450, 0);
  meadow.run(ticks);
}

function visitFlower(meadow: ReturnType<typeof emptyMeadow>) {
  addFlower(meadow.world, 99, meadow.bee.x, meadow.bee.y - 100);
  meadow.run(10);
}

describe("Meadow's bee", () => {
  it("follows the marked hand, and no other", () => {
    const meadow = emptyMeadow(960, 700, { players: 3 });
    meadow.state.mark = { slot: 1, side: -1 };
    meadow.run(240, (tick) => [hands(300, 300 + tick), hands(664, 890), hands(900 + tick, 300)]);
    assert.ok(Math.hypot(meadow.bee.x - 600, meadow.bee.y - 800) < 1);
  });

  it("passes the mark to another player at each flower, and scores for whoever steered", () => {
    const steered: number[] = [];
    const { world } = playRound({
      game: "meadow",
      players: 4,
      seconds: 27,
      difficulty: "cant-lose",
      onTick({ events, state }) {
        state.waits[1] = 99;
        for (const { kind, slot } of events) if (kind === "flower") steered.push(slot);
      },
    });
    assert.deepEqual(steered, [0, 2, 3, 1, 0, 2, 3, 1, 0]);
    assert.deepEqual(world.players.map(({ points }) => points), [220, 180, 140, 160]);
  });

  it("gives the mark to the nearest hand while the one whose turn it is can't be seen", () => {
    const meadow = emptyMeadow(960, 700, { players: 3 });
    meadow.state.turns.push({ id: addFlower(meadow.world, 99, 100).id, slot: 0, side: -1 });
    meadow.run(5, () => [undefined, hands(960, 700), hands(1600, 700)]);
    assert.deepEqual(meadow.state.mark, { slot: 1, side: -1 });
  });

  it("hovers while no hand is seen", () => {
    const meadow = emptyMeadow(400, 500);
    meadow.run(60);
    assert.deepEqual([meadow.bee.x, meadow.bee.y], [400, 500]);
  });

  it("flies beside a player's trunk, where it can't hide", () => {
    const meadow = emptyMeadow();
    meadow.state.mark = { slot: 0, side: 1 };
    const pose = createPose();
    applyPosture(pose, createPosture(laneAt(0, 1)));
    meadow.run(240, () => [pose]);
    assert.ok(Math.abs(meadow.bee.x - 960) > 135);
  });

  it("has three hearts, loses one to each pellet, and ends the round with the last", () => {
    const meadow = emptyMeadow();
    const { round } = meadow.world;
    const hearts = [0, 1, 2].map(() => {
      assert.equal(meadow.world.phase, "playing");
      const before = round.lives;
      sting(meadow);
      return before;
    });
    assert.deepEqual([...hearts, round.lives], [3, 2, 1, 0]);
    assert.equal(meadow.world.phase, "results");
  });

  it("is hit by a pellet that crosses it within one tick", () => {
    const meadow = emptyMeadow();
    Object.assign(meadow.pellet(860, 700, 12_000, 0), { maxSpeed: 12_000 });
    meadow.run(1);
    assert.equal(meadow.world.round.lives, 2);
  });

  it("blinks when it is hit, and has no collisions while it does", () => {
    const meadow = emptyMeadow();
    sting(meadow, 20);
    assert.ok(meadow.state.blink > 0);
    sting(meadow, 30);
    visitFlower(meadow);
    assert.equal(meadow.world.round.lives, 2);
    assert.equal(meadow.world.round.score, 0);
    assert.ok(meadow.world.balls[0].x > meadow.bee.x);
  });

  it("scores for each flower that it visits, and more for several in a row", () => {
    const meadow = emptyMeadow();
    for (let flower = 0; flower < 6; flower++) visitFlower(meadow);
    addFlower(meadow.world, 98, 100, 1140);
    meadow.run(10);
    visitFlower(meadow);
    assert.deepEqual(meadow.eventsOf("flower").map(({ value }) => value), [
      20,
      40,
      60,
      80,
      100,
      100,
      20,
    ]);
    assert.equal(meadow.world.round.score, 420);
  });

  it("gets a heart back for two flowers, and never a fourth", () => {
    const meadow = emptyMeadow();
    sting(meadow);
    const hearts = Array.from({ length: 9 }, () => {
      visitFlower(meadow);
      return meadow.world.round.lives;
    });
    assert.deepEqual(hearts, [2, 3, 3, 3, 3, 3, 3, 3, 3]);
  });
});

describe("Meadow", () => {
  it("scores a pellet that a limb deflects, once: it then blinks and has no collisions", () => {
    const meadow = emptyMeadow(960, 600, { players: 2 });
    const pellet = meadow.pellet(364, 500, 0, 450);
    meadow.run(40, () => [hands(300, 600), hands(300, 400)]);
    assert.ok(pellet.ghost && pellet.y < 400);
    assert.equal(meadow.world.round.score, 5);
    assert.deepEqual(meadow.world.players.map(({ points }) => points), [5, 0]);
  });

  it("gives a swing four times the points of a block", () => {
    const meadow = emptyMeadow();
    meadow.pellet(364, 400, 0, 450);
    meadow.run(20, (tick) => [hands(300, 700 - tick * 12)]);
    assert.equal(meadow.world.round.score, 20);
  });

  it("removes what leaves the field", () => {
    const meadow = emptyMeadow();
    meadow.grasshopper(100, 1060);
    addFlower(meadow.world, 99, 100, 1060);
    for (const [vx, vy] of [[-900, 0], [2400, 0], [0, -900], [0, 1500]]) {
      meadow.pellet(300, 300, vx, vy);
    }
    meadow.run(60);
    assert.deepEqual(meadow.world.balls.filter(({ placedAt }) => placedAt === 0), []);
    assert.deepEqual(meadow.state.grasshoppers, []);
    assert.deepEqual(meadow.world.colliders, [meadow.bee]);
  });

  it("takes no hearts when the team can't lose", () => {
    const meadow = emptyMeadow(960, 700, { difficulty: "cant-lose" });
    for (let hit = 0; hit < 5; hit++) sting(meadow);
    assert.equal(meadow.eventsOf("ouch").length, 5);
    assert.equal(meadow.world.phase, "playing");
  });

  it("grows harder as a round goes on, and from easy to hard", () => {
    const attacks = (difficulty: Difficulty, elapsed: number) => {
      let count = 0;
      playRound({
        game: "meadow",
        style: () => () => undefined,
        difficulty,
        round: { elapsed, length: elapsed + 1800 },
        onTick({ events }) {
          count += events.filter(({ kind }) => kind === "fire" || kind === "jump").length;
        },
      });
      return count;
    };
    const [easy, normal, hard] = (["easy", "normal", "hard"] as const).map((d) => attacks(d, 1800));
    assert.ok(easy < normal && normal < hard, `${easy}, ${normal}, ${hard}`);
    assert.ok(attacks("normal", 1) < normal);
  });

  it("takes a round up again with its score, hearts and difficulty", () => {
    const { world } = emptyMeadow();
    startGame(world, { ...world.round, elapsed: 2400, score: 310, lives: 1 }, 0);
    assert.deepEqual([world.round.score, world.round.lives, world.round.level], [310, 1, 2]);
    assert.equal(beeOf(world).kind, "bee");
  });

  it("gives those who aim more than twice the score of those who stand still", () => {
    const score = (style: "aim" | "still") =>
      playRound({ game: "meadow", players: 4, style, seconds: 20 }).world.round.score;
    assert.ok(score("aim") > 2 * score("still"));
  });

  it("gives a heart back as the difficulty rises, except on hard", () => {
    const heartsAfter = (difficulty, seconds) => {
      const round = { elapsed: seconds * 60 - 1, lives: 1, maxLives: 3 };
      const meadow = emptyMeadow(960, 700, { difficulty, round });
      meadow.run(2);
      return meadow.world.round.lives;
    };
    assert.deepEqual([heartsAfter("normal", 13), heartsAfter("normal", 14)], [1, 2]);
    assert.equal(heartsAfter("hard", 10), 1);
  });
});
