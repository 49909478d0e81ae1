import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { ALL_JOINTS, JOINT, SEGMENTS } from "../../../shared/body/skeleton.ts";
import { Bot } from "../../../shared/bots/bot.ts";
import { forecast } from "../../../shared/bots/forecast.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { laneOf, placeBall } from "../../../shared/world/world.ts";
import { gameIn, stepGame } from "../../support/world/games.ts";
import { openRound, playRound } from "../../support/world/play_round.ts";

const apart = (a: Float64Array, joint: number, b: Float64Array, other = joint) =>
  Math.hypot(a[joint * 2] - b[other * 2], a[joint * 2 + 1] - b[other * 2 + 1]);

describe("a bot", () => {
  for (const { id: game } of GAMES) {
    it(`plays ${game} with a whole body, at a person's speed, and leaves the world alone`, () => {
      const style = (slot: number) => {
        const bot = new Bot(slot, 3);
        let last: Float64Array | undefined;
        return (world: Parameters<Bot["pose"]>[0]) => {
          const before = world.tick % 60 === 0 && JSON.stringify([world.state, world.balls]);
          const pose = bot.pose(world, gameIn(world));
          if (before) assert.equal(JSON.stringify([world.state, world.balls]), before);
          const { joints } = pose;
          const metre = laneOf(world, slot).span / 1.75;
          assert.equal(pose.seen, ALL_JOINTS);
          assert.ok(SEGMENTS.every((s) => apart(joints, s.from, joints, s.to) < s.maxLength));
          assert.ok(apart(joints, JOINT.l_shoulder, joints, JOINT.l_hand) < 0.65 * metre);
          assert.ok(apart(joints, JOINT.r_hand, last ?? joints) * 30 < 7 * metre);
          last = joints.slice();
          return pose;
        };
      };
      const { world } = playRound({ game, players: 2, style, seconds: 15 });
      assert.ok(world.players.some(({ hits }) => hits > 0) || world.round.score > 0);
    });
  }

  it("knocks Classic's balls up, and stays near its lane", () => {
    let lobs = 0;
    playRound({
      game: "classic",
      players: 4,
      seconds: 20,
      onTick(world) {
        lobs += world.events.filter(({ kind, ny }) => kind === "hit" && ny < -0.9).length;
        const x = world.bodies[0].tweens.at(-1)!.to[JOINT.spine_shoulder * 2];
        assert.ok(x > 0 && x < 720);
      },
    });
    assert.ok(lobs > 30, `${lobs}`);
  });

  it("takes 200 to 300 ms to answer what it sees", () => {
    const [quiet, busy] = [0, 1].map(() => openRound({ game: "classic" }));
    const bots = [new Bot(0, 5), new Bot(0, 5)];
    quiet.balls.length = 0;
    const ball = busy.balls.splice(0)[0];
    let answeredAt = 0;
    for (let tick = 0; !answeredAt && tick < 100; tick += 2) {
      quiet.tick = busy.tick = tick;
      if (tick === 32) busy.balls.push(ball);
      if (
        bots[0].pose(quiet, gameIn(quiet)).joints.join() !==
          bots[1].pose(busy, gameIn(busy)).joints.join()
      ) answeredAt = tick;
    }
    assert.ok(answeredAt - 32 >= 12 && answeredAt - 32 <= 18, `${answeredAt}`);
  });

  it("plays the same round from the same seed, and another from another", () => {
    const [first, again, other] = [1, 1, 2].map((seed) =>
      JSON.stringify(playRound({ game: "keep-up", players: 2, seconds: 8, seed }).world.balls)
    );
    assert.equal(first, again);
    assert.notEqual(first, other);
  });

  it("foresees where the physics takes a ball", () => {
    const world = openRound({ game: "classic" });
    world.balls.length = 1;
    const [ball] = world.balls;
    ball.drag = 0.5;
    placeBall(world, ball, 500, 600, 300, -700);
    const at = forecast(ball, world.tick, 650)!;
    while (world.tick < at.tick) stepGame(world);
    assert.ok(Math.hypot(ball.x - at.x, ball.y - at.y) < 1 && ball.y >= 650 && ball.y < 665);
  });
});
