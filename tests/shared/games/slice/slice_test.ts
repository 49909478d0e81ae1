import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { placeHand } from "../../../../shared/body/hands.ts";
import { createPose, setJoint } from "../../../../shared/body/pose.ts";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import { createFruit } from "../../../../shared/games/slice/fruit.ts";
import { playRound } from "../../../support/world/play_round.ts";
import { forearm, hands, play, playing } from "../../../support/world/scenes.ts";

/** A round in which only these things hang, all but still, at a height of 400. */
function hanging(players, ...fruits) {
  const world = playing("slice", players);
  world.state.wait = 1e6;
  world.state.fruits = fruits.map((traits, id) =>
    createFruit({ id, slot: 0, x: 900, y: 400, rise: 1e5, ...traits })
  );
  return world;
}

/** A left hand alone, or with a right one that rests far away. */
function hand(x, y, withRight = false) {
  const pose = createPose();
  placeHand(pose, "l", x, y);
  if (withRight) placeHand(pose, "r", 100, 1000);
  return pose;
}

const GIANT = { kind: "giant", radius: 125 };
const resting = () => hands(200, 1000);
/** Goes up through the giant, which it meets about 0.15 s after `from`. */
const chop = (from, withRight = false) => (seconds) =>
  hand(900, 750 - Math.min(Math.max(seconds - from, 0), 0.5) * 1400, withRight);
const isParted = (world) => world.state.fruits[0].parted;

describe("Slice", () => {
  it("is cut by a fast hand, and not by a slow one", () => {
    const scores = [450, 700].map((speed) => {
      const world = hanging(1, {});
      play(world, 60, [(seconds) => hand(900, 600 - seconds * speed)]);
      return world.round.score;
    });
    assert.deepEqual(scores, [0, 10]);
  });

  it("is cut by a slower hand that is helped", () => {
    const world = hanging(1, {});
    world.players[0].helped = true;
    play(world, 60, [(seconds) => hand(900, 600 - seconds * 450)]);
    assert.equal(world.round.score, 10);
  });

  it("is cut by a forearm, and not by a shin, a head or an upper arm", () => {
    const limb = (from, to) => (seconds) => {
      const pose = createPose();
      setJoint(pose, JOINT[from], 850, 600 - seconds * 1500);
      setJoint(pose, JOINT[to], 950, 600 - seconds * 1500);
      return pose;
    };
    const limbs = ["r_elbow r_wrist", "l_knee l_ankle", "neck head", "l_shoulder l_elbow"];
    const parted = limbs.map((joints) => {
      const world = hanging(1, {});
      play(world, 20, [limb(...joints.split(" "))]);
      return isParted(world);
    });
    assert.deepEqual(parted, [true, false, false, false]);
  });

  it("cuts along the swept path, though no tick ends on the fruit, and not beside it", () => {
    const world = hanging(1, { radius: 30 }, { radius: 30, x: 1100 });
    const at = (y) => forearm({ x: 850, y }, { x: 950, y });
    play(world, 4, [(seconds) => at(seconds < 0.03 ? 480 : 320)], 1);
    assert.deepEqual(world.state.fruits.map(({ parted }) => parted), [true, false]);
  });

  it("parts the halves along the cut, in an event that its player is shown at once", () => {
    const world = hanging(1, {});
    const events = play(world, 30, [(seconds) => hand(600 + seconds * 900, 800 - seconds * 1200)]);
    const { cutX, cutY } = world.state.fruits[0];
    assert.deepEqual([cutX, cutY], [0.6, -0.8]);
    const { id, slot } = events.find(({ kind }) => kind === "cut");
    assert.deepEqual([id, slot], [-1, 0]);
  });

  it("makes a combo of one swing through several, and none of a swing there and back", () => {
    const swing = hanging(1, { y: 500 }, { y: 400 }, { y: 300 });
    play(swing, 30, [chop(0)]);
    assert.deepEqual([swing.round.score, swing.players[0].counts.combos], [60, 1]);

    const twice = hanging(1, { y: 300 }, { y: 560 });
    play(twice, 24, [(seconds) => hand(900, 300 + Math.abs(seconds - 0.14) * 1200)]);
    assert.deepEqual([twice.round.score, twice.players[0].counts.combos], [20, undefined]);
  });

  it("parts a giant for two players within a second, and pays both", () => {
    const points = [0.8, 1.5].map((late) => {
      const world = hanging(2, GIANT);
      play(world, 130, [chop(0), chop(late)]);
      return world.players.map(({ points }) => points);
    });
    assert.deepEqual(points, [[50, 50], [0, 0]]);
  });

  it("parts a giant for two hands only when their player is alone", () => {
    const both = (seconds) => hands(900, 750 - seconds * 1400);
    const parted = [[both], [both, resting]].map((players) => {
      const world = hanging(players.length, GIANT);
      play(world, 30, players);
      return isParted(world);
    });
    assert.deepEqual(parted, [true, false]);
  });

  it("takes two swings of one hand for a giant only from a lone player who has no other", () => {
    const parted = [false, true].map((withRight) => {
      const world = hanging(1, GIANT);
      play(world, 50, [(seconds) => hand(900, 100 + Math.abs(seconds - 0.4) * 1500, withRight)]);
      return isParted(world);
    });
    assert.deepEqual(parted, [true, false]);
  });

  it("sets a bomb off by a cut, for one heart, and ends with the last", () => {
    const world = hanging(1, { kind: "bomb" }, { kind: "bomb", y: 300 });
    play(world, 30, [chop(0)]);
    assert.deepEqual([world.round.lives, world.phase], [2, "playing"]);
    const last = hanging(1, { kind: "bomb" });
    last.round.lives = 1;
    play(last, 30, [chop(0)]);
    assert.equal(last.phase, "results");
  });

  it("never sets a bomb off by a resting body, through a noisy camera", () => {
    const world = hanging(1, { kind: "bomb", peak: 30, rise: 30 });
    play(world, 58, [() => hand(900, 430)]);
    assert.equal(world.round.lives, 3);
    const options = { game: "slice", players: 8, style: "still", difficulty: "hard", seconds: 12 };
    const { round } =
      playRound({ ...options, camera: (slot) => slot % 2 ? "slow" : "phone" }).world;
    assert.deepEqual([round.lives, round.score], [4, 0]);
  });

  it("gives a heart back and a frenzy for a full jug", () => {
    const world = hanging(1, {});
    world.round.lives = 1;
    world.state.juice = 0.99;
    const events = play(world, 270, [chop(0)]);
    assert.equal(world.round.lives, 2);
    assert.equal(events.filter(({ kind }) => kind === "volley").length, 5);
  });

  it("throws a helped player's fruit slowly, on the side of their one arm", () => {
    for (const side of [-1, 1]) {
      const world = playing("slice", 1);
      Object.assign(world.players[0], { helped: true, armBias: side * 8 });
      const seen = new Set();
      for (let second = 0; second < 11; second++) {
        play(world, 60, [resting]);
        for (const { x, rise } of world.state.fruits) seen.add(`${Math.sign(x - 960)} ${rise}`);
      }
      assert.deepEqual([...seen], [`${side} 150`]);
    }
  });
});
