import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { MAGNET_REACH } from "../../../../shared/games/hoops/pickups.ts";
import { box, circle, createCollider } from "../../../../shared/physics/collider.ts";
import { overlaps } from "../../../../shared/physics/overlap.ts";
import { addCollider } from "../../../../shared/world/world.ts";
import { Keys } from "../../../../web/input/keys.ts";
import { hands } from "../../../support/world/scenes.ts";
import { court } from "./court_scene.ts";

const WEIGHTLESS = { gravity: 0, drag: 0 };

describe("Hoops' colliders", () => {
  it("bounce a ball off a solid box and a solid circle", () => {
    for (const [level, kind] of [["Relay", "wall"], ["Pinball", "bumper"]]) {
      const scene = court(level);
      const [solid] = scene.pieces(kind);
      const ball = scene.ball({ x: solid.x - 110, y: solid.y, vx: 600, ...WEIGHTLESS });
      scene.run(10);
      assert.ok(ball.vx < 0 && ball.x < solid.x, kind);
    }
  });

  it("stop a keyboard player at a solid, and let them slide along it, by WASD or arrows", () => {
    for (const [right, down] of [["KeyD", "KeyS"], ["ArrowRight", "ArrowDown"]]) {
      const scene = court("Relay");
      const [wall] = scene.pieces("wall");
      const keys = Object.assign(new Keys(), { x: wall.x - 300, y: wall.y - 40 });
      const hold = (code: string, ticks: number) => {
        keys.press(code);
        for (let tick = 0; tick < ticks; tick++) keys.advance(1 / 60, scene.world.colliders);
        return { x: keys.x, y: keys.y };
      };
      const stopped = hold(right, 60);
      assert.ok(stopped.x > wall.x - 200 && stopped.x < wall.x - wall.halfX);
      const slid = hold(down, 4);
      assert.ok(Math.abs(slid.x - stopped.x) < 1 && slid.y > stopped.y + 20);
    }
  });

  it("let a ball through a trigger, and report enter and exit once each, even within one tick", () => {
    for (const [vx, ticks] of [[300, 70], [24_000, 1]]) {
      const scene = court("Open sesame");
      const [{ id, x, y }] = scene.pieces("switch");
      const ball = scene.ball({ x: x - 150, y, vx, maxSpeed: vx, ...WEIGHTLESS });
      scene.run(ticks);
      assert.ok(ball.x > x + 150);
      assert.deepEqual([ball.vx, ball.vy], [vx, 0]);
      for (const kind of ["enter", "exit"]) {
        assert.deepEqual(scene.eventsOf(kind).map(({ other }) => other), [id]);
      }
    }
  });

  it("are exact for circle against box, corners too", () => {
    // A 3-4-5 triangle from the corner at (824, 824): the ball's radius is 32.
    const taken = [31.9, 32.1].map((distance) => {
      const scene = court("Warm-up");
      addCollider(scene.world, { ...box(800, 800, 48, 48), id: 80, kind: "coin", solid: false });
      scene.ball({ x: 824 + distance * 0.6, y: 824 + distance * 0.8, ...WEIGHTLESS });
      scene.run(1);
      return scene.eventsOf("coin").length;
    });
    assert.deepEqual(taken, [1, 0]);
  });

  it("are exact for circle against circle, and box against box", () => {
    const touches = (a: object, b: object) => overlaps(createCollider(a), createCollider(b));
    assert.equal(touches(circle(0, 0, 20), circle(30, 40, 30.01)), true);
    assert.equal(touches(circle(0, 0, 20), circle(30, 40, 29.99)), false);
    assert.equal(touches(box(0, 0, 48, 48), box(47.99, 47.99, 48, 48)), true);
    assert.equal(touches(box(0, 0, 48, 48), box(47.99, 48.01, 48, 48)), false);
  });

  it("make a coin a box, and a magnet a circle that collects every coin it overlaps", () => {
    const scene = court("Pinball");
    const [magnet] = scene.pieces("magnet");
    const { x, y } = magnet;
    // Two more, with a corner just inside the magnet's full reach and just outside it.
    [-0.1, 0.1].forEach((beyond, index) => {
      const reach = MAGNET_REACH + beyond;
      const shape = box(x + reach * 0.6 + 24, y + reach * 0.8 + 24, 48, 48);
      addCollider(scene.world, { ...shape, id: 80 + index, kind: "coin", solid: false });
    });
    const coins = scene.pieces("coin");
    assert.equal(magnet.shape, "circle");
    assert.ok(coins.every(({ shape }) => shape === "box"));
    scene.ball({ x, y: y + 60, ...WEIGHTLESS });
    scene.run(60);
    const left = coins.filter((coin) => coin.x > 960 || coin.id === 81);
    assert.deepEqual(scene.pieces("coin"), left);
    assert.equal(scene.world.round.score, 10 * (coins.length - left.length));
    assert.equal(left.length, 6);
  });

  it("come and go in answer to a trigger, and a coin that was taken stays taken", () => {
    const scene = court("Open sesame");
    const count = () => [scene.pieces("gate").length, scene.pieces("coin").length];
    const [lever] = scene.pieces("switch");
    const press = () => {
      scene.ball({ x: lever.x, y: lever.y });
      scene.run(1);
    };
    assert.deepEqual(count(), [4, 0]);
    press();
    assert.deepEqual(count(), [0, 12]);
    const coin = scene.pieces("coin")[5];
    scene.ball({ x: coin.x + coin.offsetX, y: coin.y + coin.offsetY, ...WEIGHTLESS });
    scene.run(6 * 60);
    assert.deepEqual(count(), [4, 0]);
    press();
    assert.deepEqual(count(), [0, 11]);
  });

  it("stay open for as long as a hand holds a switch", () => {
    const scene = court("Open sesame");
    const [{ x, y }] = scene.pieces("switch");
    scene.run(10 * 60, () => [hands(x, y)]);
    assert.deepEqual(scene.pieces("gate"), []);
    assert.equal(scene.eventsOf("switch-on").length, 1);
  });

  it("move during play, each hoop as one, and no further than its patrol", () => {
    const scene = court("On the move");
    const [goal] = scene.pieces("hoop");
    const start = goal.x;
    const offsets = Array.from({ length: 7 * 60 }, () => {
      scene.run(1);
      assert.deepEqual(scene.pieces("rim").slice(0, 2).map(({ x }) => x), [goal.x, goal.x]);
      return goal.x - start;
    });
    assert.deepEqual([Math.min(...offsets), Math.max(...offsets)].map(Math.round), [-260, 260]);
  });

  it("lose a brick to the ball that bounces off it", () => {
    const scene = court("Breakout");
    const [brick, ...others] = scene.pieces("brick");
    const ball = scene.ball({ x: brick.x, y: brick.y - 70, vy: 300 });
    scene.run(6);
    assert.ok(ball.vy < 0);
    assert.deepEqual(scene.pieces("brick"), others);
  });
});
