import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { countMiss } from "../../../shared/kit/helping_hand.ts";
import { setPlayers } from "../../../shared/world/world.ts";
import { startGame } from "../../support/world/games.ts";
import { playRound } from "../../support/world/play_round.ts";
import { hands, play, playing, withBalls } from "../../support/world/scenes.ts";

describe("the helping hand", () => {
  it("is off unless it is asked for, and lasts into the next round", () => {
    const world = playing("keep-up", 0);
    setPlayers(world, [{ slot: 0, input: "camera" }, { slot: 1, input: "camera", helped: true }]);
    startGame(world, world.round);
    assert.deepEqual(world.players.map(({ helped }) => helped), [false, true]);
  });

  it("lets a hand meet a ball that would pass 10 units beyond its tip", () => {
    const hits = [false, true].map((helped) => {
      // The tip's middle is 120 from the pointer, and a hand's radius is 23.
      const world = withBalls({ x: 500 + 120 + 23 + 30 + 10, y: 300, vy: 600, radius: 30 });
      setPlayers(world, [{ slot: 0, input: "pointer", helped }]);
      return play(world, 40, [() => hands(500, 500)]).filter(({ kind }) => kind === "hit").length;
    });
    assert.deepEqual(hits, [0, 1]);
  });

  for (
    const [game, kind] of [
      ["keep-up", "ball"],
      ["rally", "puck"],
      ["meadow", "pellet"],
      ["hoops", "bubble"],
    ]
  ) {
    it(`slows the first ${kind} of ${game} to about two thirds`, () => {
      const [usual, gentle] = [false, true].map((helped) => {
        let ticks = 0;
        const moving = ({ balls }) => balls.find((ball) => ball.kind === kind && ball.vy > 0);
        const onTick = (world) => moving(world) && ++ticks === 10;
        const ball = moving(
          playRound({ game, helped, style: () => () => undefined, onTick }).world,
        );
        const speed = Math.hypot(ball.vx, ball.vy);
        // A fall from one height ends at a speed that goes with the root of gravity.
        return game === "keep-up" ? Math.sqrt(speed) : speed;
      });
      assert.ok(Math.abs(gentle / usual - 2 / 3) < 0.05, `${gentle} of ${usual}`);
    });
  }

  for (const game of ["keep-up", "meadow", "hoops"]) {
    it(`serves ${game} on the side of the one arm that a player moves`, () => {
      for (const [seed, side] of [[1, -1], [2, 1]]) {
        const sides = new Set();
        playRound({
          game,
          seed,
          style: "one-armed",
          helped: true,
          seconds: 40,
          difficulty: "cant-lose",
          onTick({ tick, balls, colliders }) {
            const fresh = game === "meadow"
              ? colliders.filter(({ kind, y }) => kind === "flower" && y < 0)
              : balls.filter((ball) =>
                ball.placedAt === tick && (ball.ghost || ball.kind === "bubble")
              );
            if (tick > 600) { for (const { x } of fresh) sides.add(Math.sign(x - 960)); }
          },
        });
        assert.deepEqual([...sides], [side]);
      }
    });
  }

  it("counts no miss for someone who is out of the picture", () => {
    const world = playing("classic", 2);
    play(world, 4, [() => hands(500, 500)]);
    for (const slot of [0, 1]) countMiss(world, slot);
    assert.deepEqual(world.players.map(({ counts }) => counts.misses), [1, undefined]);
  });
});
