import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createPose, type Pose, setJoint } from "../../../../shared/body/pose.ts";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import type { KeepUpState } from "../../../../shared/games/keep-up/state.ts";
import type { TickEvent } from "../../../../shared/physics/scene.ts";
import { placeBall, setPlayers, type World } from "../../../../shared/world/world.ts";
import { stepGame } from "../../../support/world/games.ts";
import {
  openRound,
  playRound,
  type RoundOptions,
  runTicks,
} from "../../../support/world/play_round.ts";

const game = "keep-up";
const stateOf = (world: World) => world.state as KeepUpState;
const count = (events: TickEvent[], kind: string) => events.filter((e) => e.kind === kind).length;

/** Steps on, with each slot's pose as a function of the tick, and gives all the events. */
function run(world: World, ticks: number, poses: ((tick: number) => Pose)[] = []) {
  return runTicks(world, ticks, (tick) => poses.map((pose) => pose(tick)), 2);
}

/** A round with one ball, just let go, and put where the test wants it. */
function withBall(x: number, y: number, vx = 0, vy = 0, options: Partial<RoundOptions> = {}) {
  const world = openRound({ game, ...options });
  while (world.balls[0].ghost) stepGame(world);
  assert.equal(world.balls.length, 1);
  placeBall(world, world.balls[0], x, y, vx, vy);
  return world;
}

/** One arm through three points. */
function arm(...points: [number, number][]) {
  const pose = createPose();
  points.forEach(([x, y], index) => setJoint(pose, JOINT.l_shoulder + index, x, y));
  return pose;
}

const shelf = (x: number, y: number) => arm([x - 200, y], [x, y], [x + 200, y]);

/** Drops the ball on a player's still arm, after it has flown free. */
function touchBy(world: World, slot: number) {
  const poses = [0, 1].map((each) => () => shelf(500 + each * 900, 700));
  placeBall(world, world.balls[0], 540 + slot * 900, 300, 0, 1000);
  return run(world, 30, poses);
}

describe("Keep-Up's fixed rules", () => {
  it("shares one score among the team", () => {
    const world = withBall(960, 200, 0, 0, { players: 2 });
    touchBy(world, 0);
    touchBy(world, 1);
    const [first, second] = world.players;
    assert.ok(first.points > 0 && second.points > 0);
    assert.equal(world.round.score, first.points + second.points);
  });

  it("takes one of the team's lives for a ball on the floor, and serves again", () => {
    const world = withBall(300, 900, 0, 500, { players: 2 });
    const { lives } = world.round;
    assert.equal(count(run(world, 30), "drop"), 1);
    assert.equal(world.round.lives, lives - 1);
    assert.ok(world.balls[0].y < 300);
  });

  it("ends the round with the last life", () => {
    const { world, seconds } = playRound({ game, style: () => () => undefined });
    assert.deepEqual([world.phase, world.round.lives], ["results", 0]);
    assert.ok(seconds < 30);
  });

  it("bounces a ball off either side wall, above the screen too", () => {
    for (const [x, y, vx] of [[100, 300, -800], [1820, 300, 800], [100, -400, -800]]) {
      const world = withBall(x, y, vx);
      assert.equal(count(run(world, 20), "bounce"), 1);
      assert.equal(Math.sign(world.balls[0].vx), -Math.sign(vx));
    }
  });

  it("scores a touch", () => {
    const world = withBall(960, 200);
    assert.equal(count(touchBy(world, 0), "score"), 1);
    assert.equal(world.round.score, 5);
  });

  it("builds the multiplier with a pass, and not with a player's own next touch", () => {
    const world = withBall(960, 200, 0, 0, { players: 2 });
    const scores = [0, 0, 1, 0].map((slot) =>
      touchBy(world, slot).find(({ kind }) => kind === "score")?.value
    );
    assert.deepEqual(scores, [5, 5, 10, 15]);
    assert.deepEqual(world.players.map(({ counts }) => counts.passes), [1, 1]);
  });

  const cup = (dy: number) => arm([860, 560 + dy], [960, 740 + dy], [1060, 560 + dy]);
  const holds = {
    "rests on a limb": () => shelf(960, 700),
    "is cradled": () => cup(0),
    "is jiggled": (tick: number) => shelf(960, 700 + 5 * Math.sin(tick / 2)),
    "is jiggled in a cradle": (tick: number) => cup(5 * Math.sin(tick / 2)),
  };
  for (const [name, hold] of Object.entries(holds)) {
    it(`gives nothing more for a ball that ${name}, and rolls it off within 3 s`, () => {
      const world = withBall(960, 590);
      const events = run(world, 180, [hold]);
      assert.equal(world.round.score, 5);
      assert.equal(count(events, "roll"), 1);
      assert.ok(world.balls[0].y > 760 || count(events, "drop") === 1);
    });
  }

  it("counts no passes for a ball cradled between two players", () => {
    const world = withBall(960, 600, 0, 0, { players: 2 });
    run(world, 180, [() => arm([840, 570], [955, 740]), () => arm([1080, 570], [965, 740])]);
    assert.equal(world.round.score, 5);
    assert.ok(world.players.every(({ hits, counts }) => hits > 0 && !counts.passes));
  });
});

describe("Keep-Up", () => {
  it("ends the multiplier when a ball drops", () => {
    const world = withBall(960, 200, 0, 0, { players: 2 });
    touchBy(world, 0);
    touchBy(world, 1);
    assert.equal(stateOf(world).multiplier, 2);
    placeBall(world, world.balls[0], 960, 1070);
    run(world, 1);
    assert.equal(stateOf(world).multiplier, 1);
  });

  it("doubles a lob, and never rolls off a ball that is knocked up again and again", () => {
    const world = withBall(960, 300);
    let y = 700;
    const events = run(world, 560, [() => {
      const [ball] = world.balls;
      y = ball.vy > 0 && ball.y > 540 ? y - 20 : Math.min(700, y + 10);
      return shelf(ball.x, y);
    }]);
    const scores = events.filter(({ kind }) => kind === "score").map(({ value }) => value);
    assert.deepEqual(scores, [10, 10, 10]);
    assert.equal(count(events, "roll"), 0);
  });

  it("drops a balloon that limbs have closed around, within 3 s", () => {
    const world = withBall(960, 660, 0, 0, { difficulty: "easy", round: { level: 1 } });
    const [ball] = world.balls;
    assert.equal(ball.kind, "balloon");
    run(world, 180, [() => {
      // Held in place from within, so that it meets no surface.
      if (!ball.ghost) Object.assign(ball, { x: 960, y: 660, vy: 0 });
      return shelf(960, 660);
    }]);
    assert.ok(ball.y > 720);
  });

  it("adds balls, kinds and speed wave by wave", () => {
    const kinds = new Set<string>();
    const balls: number[] = [];
    const gravity: number[] = [];
    const { world } = playRound({
      game,
      players: 4,
      onTick({ round: { level }, balls: inPlay }) {
        balls[level] = inPlay.filter(({ kind }) => kind !== "half").length;
        for (const ball of inPlay) {
          kinds.add(ball.kind);
          if (ball.kind === "ball") gravity[level] = Math.max(gravity[level] ?? 0, ball.gravity);
        }
      },
    });
    assert.equal(world.round.level, 4);
    assert.ok(balls[3] > balls[1] && balls[1] > balls[0], `${balls}`);
    assert.ok(gravity[4] > gravity[0]);
    assert.deepEqual([...kinds].sort(), ["ball", "balloon", "half", "heavy", "splitter"]);
  });

  it("splits a splitter in two at its first touch", () => {
    const world = withBall(960, 200);
    world.balls[0].kind = "splitter";
    assert.equal(count(touchBy(world, 0), "split"), 1);
    assert.deepEqual(world.balls.map(({ kind, vx }) => [kind, Math.sign(vx)]), [
      ["half", -1],
      ["half", 1],
    ]);
  });

  it("lasts longer the easier it is, and to the end when it can't be lost", () => {
    const [hard, normal, easy, safe] = (["hard", "normal", "easy", "cant-lose"] as const).map(
      (difficulty) => playRound({ game, difficulty, style: () => () => undefined }).seconds,
    );
    assert.ok(hard < normal && normal < easy && easy < safe);
    assert.equal(safe, 75);
  });

  it("fits balls and lives to players who join and leave in mid-round", () => {
    const world = openRound({ game, difficulty: "easy" });
    const lineUp = (size: number) =>
      setPlayers(world, Array.from({ length: size }, (_, slot) => ({ slot, input: "camera" })));
    lineUp(8);
    run(world, 1);
    assert.ok(world.balls.length >= 3 && world.round.lives > 12);
    lineUp(1);
    run(world, 1);
    assert.deepEqual([world.round.lives, world.round.maxLives], [12, 12]);
    run(world, 330);
    assert.equal(world.balls.length, 1);
    lineUp(0);
    run(world, 200);
    assert.equal(world.balls.length, 1);
  });

  it("serves no ball to a lane whose player is out of the picture", () => {
    const world = openRound({ game, players: 2, difficulty: "cant-lose" });
    const serves = run(world, 1800, [() => arm([5, 5])]).filter(({ kind }) => kind === "serve");
    assert.ok(serves.length > 5);
    assert.ok(serves.slice(1).every(({ x }) => x < 960));
  });

  it("takes a round up again with its score, lives and wave", () => {
    const round = { elapsed: 2000, score: 740, lives: 2, maxLives: 9, level: 2 };
    const world = openRound({ game, round });
    run(world, 1);
    assert.deepEqual({ ...world.round, ...round, elapsed: 2001 }, world.round);
    assert.equal(world.balls.length, 2);
  });

  it("can be played seated, and with a pointer", () => {
    for (const style of ["seated", "mouse"]) {
      const { world } = playRound({ game, style, seconds: 30 });
      assert.ok(world.round.lives >= 3 && world.round.score >= 100, `${world.round.score}`);
    }
  });
});
