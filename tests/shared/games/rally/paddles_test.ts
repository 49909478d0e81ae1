import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { placeHand } from "../../../../shared/body/hands.ts";
import { createPose, GRIP_LEFT, GRIP_RIGHT, setJoint } from "../../../../shared/body/pose.ts";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import { paddleOf } from "../../../../shared/games/rally/court.ts";
import { NONE } from "../../../../shared/physics/ball.ts";
import { DIFFICULTIES } from "../../../../shared/protocol/control/wire.ts";
import { setPlayers } from "../../../../shared/world/world.ts";
import { assertNear } from "../../../support/assert_near.ts";
import { createMover, openRound, playRound } from "../../../support/world/play_round.ts";
import { game, paddles, pointer, run } from "./table.ts";

/** A camera's pose with these hands above the hips. */
function raised(...hands: [number, number][]) {
  const pose = createPose();
  hands.forEach(([x, y], side) => {
    setJoint(pose, side ? JOINT.r_hand : JOINT.l_hand, x, y);
    pose.grip |= side ? GRIP_RIGHT : GRIP_LEFT;
  });
  return pose;
}

describe("Rally's fixed rules for paddles", () => {
  it("gives each side two rows, the team's at the bottom and the computer's at the top", () => {
    for (let players = 1; players <= 8; players++) {
      const world = openRound({ game, players });
      const rows = (kind: string) => [...new Set(paddles(world, kind).map(({ y }) => y))];
      assert.deepEqual(rows("paddle").map((y) => y > 540), [true, true]);
      assert.deepEqual(rows("rival").map((y) => y < 540), [true, true]);
    }
  });

  it("has four paddles for one or two players, and one more for each further player", () => {
    const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((players) => {
      const world = openRound({ game, players });
      assert.equal(paddles(world, "rival").length, 2);
      return paddles(world).length + 2;
    });
    assert.deepEqual(counts, [4, 4, 5, 6, 7, 8, 9, 10]);
  });

  it("moves a paddle only sideways, and only while it is held", () => {
    const last = new Map<number, { x: number; y: number }>();
    let moved = 0;
    let still = 0;
    playRound({
      game,
      players: 4,
      // Each is out of the picture for one second in four, whatever their motion.
      style(slot) {
        const flail = createMover("flail", slot, 1);
        return (world) => world.tick % 240 < 180 ? flail(world) : undefined;
      },
      seconds: 20,
      onTick(world) {
        for (const { id, x, y, holder } of paddles(world)) {
          const before = last.get(id) ?? { x, y };
          assert.equal(y, before.y);
          if (holder === NONE) assert.equal(x, before.x, `${still++}`);
          else if (x !== before.x) moved++;
          last.set(id, { x, y });
        }
      },
    });
    assert.ok(moved > 100 && still > 100);
  });

  it("lets a finger or the mouse grab a paddle by pressing on it, and let go by lifting", () => {
    const world = openRound({ game, input: "pointer" });
    const paddle = paddleOf(world, 0)!;
    run(world, 5, pointer(960, paddle.y, false));
    assert.equal(paddle.holder, NONE, "hovering");
    run(world, 5, pointer(960, 400));
    assert.equal(paddle.holder, NONE, "pressing elsewhere");
    run(world, 5, pointer(960, paddle.y));
    run(world, 15, pointer(1400, 500));
    assert.equal(paddle.holder, 0);
    assertNear(paddle.x, 1400);
    run(world, 15, pointer(700, 500, false));
    assert.equal(paddle.holder, NONE);
    assertNear(paddle.x, 1400);
  });

  it("gives a camera player the paddle of their colour while a hand is above the hips", () => {
    const world = openRound({ game, players: 2 });
    const paddle = paddleOf(world, 1)!;
    run(world, 20, undefined, raised([500, 500]));
    assert.deepEqual(paddles(world).map(({ holder }) => holder), [NONE, 1]);
    assertNear(paddle.x, 500);
    run(world, 5, undefined, { ...raised([900, 950]), grip: 0 });
    assert.equal(paddle.holder, NONE, "lowered");
    run(world, 5, undefined, { ...raised([900, 500]), seen: 0 });
    assert.equal(paddle.holder, NONE, "unseen");
    assertNear(paddle.x, 500);
  });

  it("gives a keyboard player their paddle all the time", () => {
    const world = openRound({ game, input: "keyboard" });
    const paddle = paddleOf(world, 0)!;
    run(world, 15, pointer(600, 200));
    assert.equal(paddle.holder, 0);
    run(world, 15, pointer(600, 200, false));
    assert.equal(paddle.holder, 0, "with no key down");
    assertNear(paddle.x, 600);
  });

  it("has one holder at a time", () => {
    const world = openRound({ game, players: 3, input: "pointer" });
    world.players[1].input = "camera";
    const paddle = paddleOf(world, 1)!;
    const finger = pointer(paddle.x, paddle.y);
    run(world, 3, undefined, undefined, finger);
    run(world, 20, pointer(paddle.x + 40, paddle.y), raised([700, 500]), finger);
    assert.deepEqual([paddle.holder, paddle.x], [2, 960]);
    run(world, 20, pointer(0, 0, false), raised([700, 500]), pointer(0, 0, false));
    assert.equal(paddle.holder, 1);
  });
});

describe("Rally's paddles", () => {
  it("follow the higher of two raised hands, and lie between two that are level", () => {
    const world = openRound({ game });
    run(world, 20, raised([700, 300], [1200, 660]));
    assertNear(paddleOf(world, 0)!.x, 700, 5);
    run(world, 20, raised([700, 400], [1200, 400]));
    assertNear(paddleOf(world, 0)!.x, 950);
  });

  it("can be held two at once by two fingers", () => {
    const world = openRound({ game, input: "pointer" });
    const [own, spare] = paddles(world);
    const fingers = (shift: number) => {
      const pose = { ...createPose(), grip: GRIP_LEFT | GRIP_RIGHT };
      placeHand(pose, "l", 320 + shift, spare.y);
      placeHand(pose, "r", 960 - shift, own.y);
      return pose;
    };
    run(world, 3, fingers(0));
    run(world, 10, fingers(100));
    assertNear(spare.x, 420);
    assertNear(own.x, 860);
  });

  for (const seconds of [0.7, 5]) {
    it(`stay with a finger that drags on through a stall of ${seconds} s`, () => {
      const world = openRound({ game, input: "pointer" });
      const paddle = paddleOf(world, 0)!;
      run(world, 5, pointer(960, paddle.y));
      run(world, seconds * 60);
      assertNear(paddle.x, 960);
      run(world, 15, pointer(1500, 400));
      assertNear(paddle.x, 1500);
      run(world, seconds * 60);
      run(world, 15, pointer(300, 400, false));
      assert.equal(paddle.holder, NONE, "lifted during the stall");
      assertNear(paddle.x, 1500);
    });
  }

  it("can be taken from a holder who has fallen silent", () => {
    const world = openRound({ game, players: 2, input: "pointer" });
    const paddle = paddleOf(world, 0)!;
    const finger = pointer(paddle.x, paddle.y);
    run(world, 5, finger);
    run(world, 30, undefined, finger);
    assert.equal(paddle.holder, 1);
  });

  it("stop at the walls", () => {
    const world = openRound({ game });
    run(world, 30, raised([-200, 500]));
    const { x, halfX, radius } = paddleOf(world, 0)!;
    assertNear(x - halfX - radius, 0);
  });

  it("narrow as players join, and never cover two thirds of the width", () => {
    for (const difficulty of DIFFICULTIES) {
      let before = Infinity;
      for (let players = 2; players <= 8; players++) {
        const [{ halfX, radius }] = paddles(openRound({ game, players, difficulty }));
        const width = 2 * (halfX + radius);
        assert.ok(width < before && width * players < 1280);
        before = width;
      }
    }
  });

  it("come and go with players in mid-round, and are let go by one who leaves or falls silent", () => {
    const world = openRound({ game, players: 3, input: "pointer" });
    const taken = paddleOf(world, 0)!;
    run(world, 3, undefined, undefined, pointer(taken.x, taken.y));
    assert.equal(taken.holder, 2);
    setPlayers(world, [0, 1, 5, 7].map((slot) => ({ slot, input: "camera" })));
    run(world, 1);
    assert.equal(taken.holder, NONE);
    assert.deepEqual([2, 5, 7].map((slot) => !!paddleOf(world, slot)), [false, true, true]);
    run(world, 2, raised([400, 500]));
    assert.equal(taken.holder, 0);
    run(world, 18);
    assert.equal(taken.holder, NONE);
    setPlayers(world, []);
    run(world, 1);
    assert.equal(paddles(world).length, 2);
  });
});
