import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { paddleOf } from "../../../../shared/games/rally/court.ts";
import type { Ball } from "../../../../shared/physics/ball.ts";
import { setPlayers, type World } from "../../../../shared/world/world.ts";
import { openRound, playRound } from "../../../support/world/play_round.ts";
import { game, pointer, run, shoot } from "./table.ts";

const speedOf = ({ vx, vy }: Ball) => Math.hypot(vx, vy);
const assertClose = (actual: number, expected: number) =>
  assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

/** Drops the ball on the lone player's paddle, which is at x = 960, this far from its centre. */
function landAt(offset: number, speed = 600) {
  const world = openRound({ game });
  const ball = shoot(world, 960 + offset, paddleOf(world, 0)!.y - 100, 0, speed);
  run(world, 8);
  return ball;
}

function sendOut(world: World, edge: "top" | "bottom") {
  shoot(world, 60, edge === "top" ? 20 : 1060, 0, edge === "top" ? -600 : 600);
  return run(world, 6);
}

describe("Rally's fixed rules for the ball", () => {
  it("has no gravity", () => {
    const world = openRound({ game });
    const ball = shoot(world, 300, 540, 600, 0);
    run(world, 60);
    assert.deepEqual([ball.x, ball.y, ball.vx, ball.vy], [900, 540, 600, 0]);
  });

  it("bounces off the side walls", () => {
    for (const [x, vx] of [[100, -600], [1820, 600]]) {
      const world = openRound({ game });
      const ball = shoot(world, x, 500, vx, 100);
      run(world, 20);
      assertClose(ball.vx, -vx);
      assertClose(ball.vy, 100);
    }
  });

  it("bounces off either face of a paddle", () => {
    for (const way of [1, -1]) {
      const world = openRound({ game });
      const ball = shoot(world, 960, paddleOf(world, 0)!.y - way * 100, 0, way * 600);
      run(world, 8);
      assert.equal(Math.sign(ball.vy), -way);
    }
  });

  it("gets 5% faster with each paddle hit, up to a cap", () => {
    assertClose(speedOf(landAt(30, 600)), 630);
    assertClose(speedOf(landAt(-90, 1000)), 1050);
    assertClose(speedOf(landAt(30, 1120)), 1150);
    assertClose(speedOf(landAt(30, 1150)), 1150);
  });

  it("gets just 5% faster from a paddle that sweeps into it, and from the computer's", () => {
    const world = openRound({ game, input: "keyboard" });
    const ball = shoot(world, 1300, paddleOf(world, 0)!.y - 30, 0, 100);
    run(world, 9, pointer(1500, 500));
    assertClose(speedOf(ball), 105);
    const [rival] = world.colliders.filter(({ kind }) => kind === "rival");
    shoot(world, rival.x, rival.y + 60, 0, -600);
    run(world, 5);
    assertClose(speedOf(ball), 630);
  });

  it("is steered more to a side, the further from the paddle's centre it lands", () => {
    const slopes = [-140, -80, -20, 20, 80, 140].map((offset) => {
      const { vx, vy } = landAt(offset);
      assert.ok(vy < 0 && Math.sign(vx) === Math.sign(offset));
      return vx / -vy;
    });
    assert.ok(slopes.every((slope, index) => index === 0 || slope > slopes[index - 1] + 0.2));
  });

  it("is a point to the other side when it is out at the top or the bottom", () => {
    const world = openRound({ game });
    sendOut(world, "top");
    assert.deepEqual([world.round.won, world.round.lost], [1, 0]);
    sendOut(world, "bottom");
    assert.deepEqual([world.round.won, world.round.lost], [1, 1]);
  });

  it("starts again from the centre, served the opposite way to the last serve", () => {
    for (const players of [1, 8]) {
      const ways: number[] = [];
      playRound({
        game,
        players,
        style: () => () => undefined,
        seconds: 30,
        onTick(world) {
          for (const { kind, id, x, y } of world.events) {
            if (kind !== "serve") continue;
            assert.deepEqual([x, y], [960, 540]);
            ways.push(Math.sign(world.balls.find((ball) => ball.id === id)!.vy));
          }
        },
      });
      assert.ok(ways.length >= 5);
      assert.deepEqual(ways, ways.map((_, index) => index % 2 ? -1 : 1));
    }
  });
});

describe("Rally", () => {
  it("never leaves a ball near level, or outside the walls", () => {
    playRound({
      game,
      players: 8,
      style: "flail",
      onTick({ balls }) {
        for (const ball of balls) {
          assert.ok(Math.abs(ball.vy) >= 0.4 * speedOf(ball), `${ball.vx}, ${ball.vy}`);
          assert.ok(ball.x >= ball.radius && ball.x <= 1920 - ball.radius);
        }
      },
    });
  });

  it("scores a return once, however it rattles between the team's rows", () => {
    const world = openRound({ game, players: 2, input: "keyboard" });
    const both = [pointer(960, 0), pointer(960, 0)];
    run(world, 20, ...both);
    shoot(world, 962, 840, 0, 600);
    const events = run(world, 45, ...both);
    assert.ok(events.filter(({ kind }) => kind === "hit").length >= 3);
    assert.equal(world.round.score, 10);
  });

  for (const input of ["keyboard", "pointer"] as const) {
    it(`scores a return by a paddle that was lined up and let go, by ${input}`, () => {
      const world = openRound({ game, input });
      const { y } = paddleOf(world, 0)!;
      run(world, 3, pointer(960, y));
      run(world, 15, pointer(1400, y));
      shoot(world, 1402, y - 100, 0, 600);
      run(world, 15, pointer(1400, y, false));
      const [{ points, hits }] = world.players;
      assert.deepEqual([world.round.score, points, hits], [10, 10, 1]);
    });
  }

  it("counts a return for whoever held the paddle last, and for nobody once they have left", () => {
    const world = openRound({ game, players: 2, input: "pointer" });
    const { x, y } = paddleOf(world, 0)!;
    const [down, up] = [pointer(x, y), pointer(x, y, false)];
    run(world, 3, down, up);
    run(world, 3, up, down);
    shoot(world, x + 2, y - 100, 0, 600);
    run(world, 15, up, up);
    assert.deepEqual(world.players.map(({ points }) => points), [0, 10]);

    const seat = (...slots: number[]) =>
      setPlayers(world, slots.map((slot) => ({ slot, input: "pointer" })));
    sendOut(world, "bottom");
    seat(0);
    run(world, 1);
    seat(0, 1);
    shoot(world, x + 2, y - 100, 0, 600);
    run(world, 15, up, up);
    assert.ok(world.balls[0].vy < 0);
    assert.equal(world.round.score, 10);
  });

  it("gives the match to the first to 7, and then a faster ball", () => {
    const world = openRound({ game });
    const serveSpeed = () => {
      while (world.balls[0].ghost) run(world, 1);
      return speedOf(world.balls[0]);
    };
    const first = serveSpeed();
    for (let point = 0; point < 6; point++) sendOut(world, "top");
    assert.equal(world.round.level, 0);
    sendOut(world, "top");
    assert.deepEqual([world.round.level, world.round.won, world.phase], [1, 0, "playing"]);
    assert.ok(serveSpeed() > first * 1.05);
  });

  it("ends after three lost matches on easy, two on normal and one on hard", () => {
    const misses = (["easy", "normal", "hard"] as const).map((difficulty) => {
      const world = openRound({ game, difficulty });
      let count = 0;
      for (; world.phase === "playing"; count++) sendOut(world, "bottom");
      return count;
    });
    assert.deepEqual(misses, [21, 14, 7]);
  });

  it("can't be lost when the host says so", () => {
    const world = openRound({ game, difficulty: "cant-lose" });
    for (let miss = 0; miss < 30; miss++) sendOut(world, "bottom");
    assert.deepEqual([world.phase, world.round.lost], ["playing", 6]);
  });

  it("takes a round up again with its score, points, lives and level", () => {
    const round = { elapsed: 900, score: 1200, won: 3, lost: 5, lives: 1, maxLives: 2, level: 1 };
    const world = openRound({ game, round });
    run(world, 1);
    assert.deepEqual({ ...world.round, ...round, elapsed: 901 }, world.round);
  });

  it("has a computer that returns most balls, and can be beaten in every way of playing", () => {
    for (const style of ["aim", "mouse", "keys"]) {
      let goals = 0;
      let returns = 0;
      const { world } = playRound({
        game,
        style,
        onTick({ events }) {
          goals += events.filter(({ kind }) => kind === "goal").length;
          returns += events.filter(({ kind }) => kind === "return").length;
        },
      });
      assert.ok(world.round.level >= 1, style);
      assert.ok(returns > 2 * goals, `${style}: ${returns} returns, ${goals} goals`);
    }
  });
});
