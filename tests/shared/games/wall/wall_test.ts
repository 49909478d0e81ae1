import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { HAND_SPREAD } from "../../../../shared/body/hands.ts";
import { createPose, setJoint } from "../../../../shared/body/pose.ts";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import { NEAR, WINDOW_TICKS } from "../../../../shared/games/wall/state.ts";
import { isLost, setPlayers } from "../../../../shared/world/world.ts";
import { createMover, openRound, playRound, runTicks } from "../../../support/world/play_round.ts";

/** A chest and two hands, `share` of the way from hanging to their places in a hole. */
function shapeOf({ chest, left, right }, share = 1) {
  const pose = createPose();
  setJoint(pose, JOINT.spine_shoulder, chest.x, chest.y);
  for (const [joint, place, side] of [[JOINT.l_hand, left, -1], [JOINT.r_hand, right, 1]]) {
    const [x, y] = [chest.x + side * 100, chest.y + 220];
    const to = place ?? { x, y };
    setJoint(pose, joint, x + (to.x - x) * share, y + (to.y - y) * share);
  }
  return pose;
}

/** Plays one wall to its arrival. `poseOf` is given each hole, and the ticks that are left. */
function oneWall(poseOf, options = {}) {
  const world = openRound({ game: "wall", ...options });
  runTicks(world, 1);
  const { wall } = world.state;
  const left = () => wall.arrivesAt - world.round.elapsed;
  runTicks(world, left() + 1, () => wall.holes.map((hole) => poseOf(hole, left())));
  return { world, wall, points: world.players.map(({ points }) => points) };
}

const atLevel = (level) => ({ round: { level, elapsed: 6, lives: 5, maxLives: 5 } });
const [CHAIN, ARCH, DUCK, HEART, TRICK] = [4, 6, 7, 8, 9];

describe("the fit", () => {
  it("is the best of the last 300 ms before the wall arrives", () => {
    const pointsAt = (moment) =>
      oneWall((hole, left) => shapeOf(hole, left === moment ? 1 : 0)).points[0];
    assert.deepEqual([WINDOW_TICKS, WINDOW_TICKS - 1, 0].map(pointsAt), [0, 30, 30]);
    assert.equal(WINDOW_TICKS / 60, 0.3);
  });

  it("goes by the joints that are seen, and needs a hand", () => {
    const bestWithout = (...joints) =>
      oneWall((hole, left) => {
        const pose = shapeOf(hole);
        for (const joint of left < 30 ? joints : []) {
          setJoint(pose, joint, 0, 0);
          pose.seen &= ~(1 << joint);
        }
        return pose;
      }).wall.holes[0].best;
    assert.equal(bestWithout(JOINT.l_hand), 100);
    assert.equal(bestWithout(JOINT.spine_shoulder), 100);
    assert.equal(bestWithout(JOINT.l_hand, JOINT.r_hand), 0);
  });

  it("fills as a player takes the shape, while the wall is still far", () => {
    const fits = new Set();
    oneWall((hole, left) => {
      if (left > 100 && left < 200) fits.add(hole.fit);
      return shapeOf(hole, Math.min(1, Math.max(0, (200 - left) / 90)));
    });
    assert.ok(fits.size > 20 && fits.has(0) && fits.has(100));
    assert.deepEqual([...fits], [...fits].sort((a, b) => a - b));
  });

  it("earns nothing for standing with the arms down, in any wall, team or setting", () => {
    for (const [players, helped] of [[1, false], [1, true], [3, true], [8, false], [8, true]]) {
      let most = 0;
      const { world } = playRound({
        game: "wall",
        style: "still",
        difficulty: "cant-lose",
        players,
        helped,
        seconds: 110,
        onTick: ({ state }) =>
          void (most = Math.max(most, ...state.wall?.holes.map(({ fit }) => fit) ?? [])),
      });
      assert.ok(world.round.level > 11 && most < NEAR, `${most}% with ${players}`);
    }
  });
});

describe("a hole", () => {
  it("is cut for its player's way of playing", () => {
    const style = ["aim", "seated", "mouse"];
    const onTick = ({ tick }) => tick > 100;
    const { holes } = playRound({ game: "wall", style, onTick, ...atLevel(DUCK) }).world.state.wall;
    assert.deepEqual(holes.map(({ cut }) => cut), ["standing", "seated", "hands"]);
    assert.ok(holes[0].chest.y > holes[1].chest.y + 50);
    const { left, right } = holes[2];
    assert.deepEqual([right.x - left.x, right.y], [HAND_SPREAD * 2, left.y]);
  });

  it("asks for one hand of a helped player, and of one whose other arm is not seen", () => {
    const oneArm = (slot) => {
      const still = createMover("still", slot, 1);
      return (world) => Object.assign(still(world)!, { seen: 31 << JOINT.r_elbow | 31 });
    };
    const holeOf = (options) =>
      playRound({ game: "wall", onTick: ({ tick }) => tick > 60, ...options }).world.state.wall
        .holes[0];
    const { left, right } = holeOf({ helped: true });
    assert.ok(!left !== !right);
    for (const seed of [1, 2, 3]) assert.equal(holeOf({ style: oneArm, seed }).left, null);
  });

  it("turns round half way in a trick wall", () => {
    const sides = new Set();
    oneWall((hole, left) => {
      if (left === 200 || left === 100) sides.add(hole.left.y < hole.right.y);
      return shapeOf(hole);
    }, atLevel(TRICK));
    assert.equal(sides.size, 2);
  });
});

describe("a later wall", () => {
  it("joins neighbours in a chain, an arch and a heart", () => {
    const joinsAt = (level) =>
      oneWall((hole) => shapeOf(hole), { players: 4, ...atLevel(level) }).wall.holes
        .map(({ joined }) => Number(joined)).join("");
    assert.deepEqual([0, CHAIN, ARCH, HEART].map(joinsAt), ["0000", "1110", "1010", "1010"]);
  });

  it("pays for a joined shape only when both neighbours make it", () => {
    const lazy = (hole) => shapeOf(hole, hole.slot === 3 ? 0 : 1);
    assert.deepEqual(oneWall(lazy, { players: 4, ...atLevel(ARCH) }).points, [50, 50, 30, 0]);
  });
});

describe("Wall", () => {
  it("costs a heart when more than half crash, and ends with the last", () => {
    const crashing = (count, options = {}) =>
      oneWall((hole) => shapeOf(hole, hole.slot < count ? 0 : 1), { players: 4, ...options }).world;
    assert.deepEqual([2, 3].map((count) => crashing(count).round.lives), [5, 4]);
    const last = crashing(4, { round: { elapsed: 6, lives: 1, maxLives: 5 } });
    assert.ok(last.phase === "results" && isLost(last.round));
  });

  it("raises the multiplier when three of four pass, and gives a heart back when all do", () => {
    const after = [2, 1, 0].map((count) => {
      const options = { players: 4, round: { elapsed: 6, lives: 3, maxLives: 5 } };
      const { world } = oneWall((hole) => shapeOf(hole, hole.slot < count ? 0 : 1), options);
      return [world.state.streak, world.round.lives];
    });
    assert.deepEqual(after, [[0, 3], [1, 3], [1, 4]]);
  });

  it("does not hold it against the team that someone is out of the picture", () => {
    const { world } = oneWall((hole) => hole.slot ? undefined : shapeOf(hole), { players: 3 });
    assert.deepEqual([world.state.streak, world.players[1].counts], [1, {}]);
  });

  it("starts a wall again when someone joins", () => {
    const world = openRound({ game: "wall" });
    runTicks(world, 200);
    setPlayers(world, [0, 1].map((slot) => ({ slot, input: "camera" })));
    runTicks(world, 1);
    assert.deepEqual([world.state.wall.holes.length, world.state.wall.leavesAt], [2, 200]);
  });
});
