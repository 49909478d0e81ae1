import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { HAND_REACH } from "../../../shared/body/hands.ts";
import { GRIP_LEFT, GRIP_RIGHT, type Pose } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { box, type Collider, createCollider } from "../../../shared/physics/collider.ts";
import { Hands } from "../../../web/input/hands.ts";

const BOTH = GRIP_LEFT | GRIP_RIGHT;

function play(hands: Hands, frames: number, solids: Collider[] = []): Pose {
  for (let frame = 1; frame < frames; frame++) hands.advance(1 / 60, solids);
  return hands.advance(1 / 60, solids);
}

function hand({ joints }: Pose, side: "l" | "r") {
  const joint = JOINT[`${side}_hand`];
  return [Math.round(joints[joint * 2]), Math.round(joints[joint * 2 + 1])];
}

function middle(pose: Pose) {
  return [(hand(pose, "l")[0] + hand(pose, "r")[0]) / 2, hand(pose, "l")[1]];
}

describe("hands led by a pointer", () => {
  it("follow a mouse with no button down, and grip only while one is", () => {
    const hands = new Hands(960, 800);
    hands.byPointer().move(1, 1000, 780);
    assert.deepEqual(middle(play(hands, 1)), [1000, 780]);
    assert.equal(play(hands, 1).grip, 0);
    hands.byPointer().press(1, 1000, 780);
    assert.equal(play(hands, 1).grip, BOTH);
    hands.byPointer().lift(1);
    assert.equal(play(hands, 1).grip, 0);
  });

  it("dash to a far tap within a quarter of a second, and grab nothing on the way", () => {
    const hands = new Hands(100, 800);
    hands.byPointer().press(1, 1800, 800);
    const onTheWay = play(hands, 5);
    assert.ok(middle(onTheWay)[0] > 100 && middle(onTheWay)[0] < 1800);
    assert.equal(onTheWay.grip, 0);
    assert.deepEqual(middle(play(hands, 10)), [1800, 800]);
    assert.equal(play(hands, 1).grip, BOTH);
  });

  for (const [first, second] of [[400, 1500], [1500, 400]]) {
    it(`give the left hand to the left of two fingers, the first at ${first}`, () => {
      const hands = new Hands(960, 800);
      hands.byPointer().press(1, first, 700);
      hands.byPointer().press(2, second, 700);
      hands.byPointer().press(3, 900, 100);
      const pose = play(hands, 20);
      assert.deepEqual([hand(pose, "l"), hand(pose, "r")], [[400, 700], [1500, 700]]);
      assert.equal(pose.grip, BOTH);
    });
  }

  it("gather at the finger that stays when the other lifts", () => {
    const hands = new Hands(960, 800);
    hands.byPointer().press(1, 400, 700);
    hands.byPointer().press(2, 1500, 600);
    hands.byPointer().lift(1);
    assert.deepEqual(middle(play(hands, 20)), [1500, 600]);
  });
});

describe("hands led by the keys", () => {
  it("go on from where the pointer left them, and grip while a key is down", () => {
    const hands = new Hands(500, 800);
    hands.pressKey("KeyD");
    const [x, y] = middle(play(hands, 30));
    assert.ok(x > 1100 && x < 1300, `half a second took them to ${x}`);
    assert.equal(y, 800);
    assert.equal(hands.input, "keyboard");
    assert.equal(play(hands, 1).grip, BOTH);
    hands.liftKey("KeyD");
    assert.deepEqual(middle(play(hands, 1)), middle(play(hands, 10)));
    assert.equal(play(hands, 1).grip, 0);
  });

  it("stay in the arena", () => {
    const hands = new Hands(500, 800);
    hands.pressKey("ArrowLeft");
    hands.pressKey("ArrowUp");
    assert.deepEqual(middle(play(hands, 120)), [0, 0]);
  });

  it("are stopped by a solid, and slide along it", () => {
    const wall = createCollider({ ...box(1000, 540, 20, 2000), solid: true });
    const hands = new Hands(800, 900);
    hands.pressKey("ArrowRight");
    hands.pressKey("ArrowUp");
    const [x, y] = middle(play(hands, 40, [wall]));
    assert.equal(x, 990 - HAND_REACH);
    assert.ok(y < 400, `they slid up only to ${y}`);
  });

  it("bat upwards on Space, and come back", () => {
    const hands = new Hands(500, 800);
    hands.pressKey("Space");
    assert.ok(middle(play(hands, 8))[1] < 670);
    assert.deepEqual(middle(play(hands, 20)), [500, 800]);
  });

  it("stop when the window loses the focus with a key down", () => {
    const hands = new Hands(500, 800);
    hands.pressKey("KeyA");
    hands.release();
    assert.deepEqual(middle(play(hands, 10)), [500, 800]);
  });
});

describe("hands whose lane changes", () => {
  it("go to the new one, at the height where they were left", () => {
    const hands = new Hands(960, 800);
    hands.moveToLane(480);
    assert.deepEqual(middle(play(hands, 1)), [480, 800]);
    hands.byPointer().move(1, 400, 600);
    play(hands, 90);
    hands.moveToLane(320);
    assert.deepEqual(middle(play(hands, 1)), [320, 600]);
    hands.pressKey("Space");
    play(hands, 90);
    hands.moveToLane(240);
    assert.deepEqual(middle(play(hands, 1)), [240, 600]);
  });

  it("stay under a finger that is down, however still, and under a mouse that has just moved", () => {
    const hands = new Hands(960, 800);
    hands.byPointer().press(1, 1500, 700);
    play(hands, 300);
    hands.moveToLane(480);
    assert.deepEqual(middle(play(hands, 1)), [1500, 700]);
    hands.byPointer().lift(1);
    hands.byPointer().move(1, 1400, 700);
    hands.moveToLane(320);
    assert.deepEqual(middle(play(hands, 1)), [1400, 700]);
  });
});
