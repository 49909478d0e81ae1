import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { placeHand } from "../../../shared/body/hands.ts";
import { createPose, setJoint } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import {
  createReaches,
  isOnlyHands,
  placeInReach,
  reachesTwoPlaces,
  watchReaches,
} from "../../../shared/kit/reach.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { setPlayers } from "../../../shared/world/world.ts";
import { hands, play, playing } from "../../support/world/scenes.ts";

const { centre, shoulderY, span } = laneAt(0, 1);

/** A chest, and hands at these shares of the span to either side of it. */
function body(left, right, x = centre) {
  const pose = createPose();
  setJoint(pose, JOINT.spine_shoulder, x, shoulderY);
  if (left) setJoint(pose, JOINT.l_hand, x - left * span, shoulderY);
  if (right) setJoint(pose, JOINT.r_hand, x + right * span, shoulderY);
  return pose;
}

function watched(pose, ticks = 60, world = playing("classic", 1), reaches = createReaches()) {
  for (let tick = 0; tick < ticks; tick++) {
    play(world, 1, [() => pose], 1);
    watchReaches(world, reaches);
  }
  const out = (side) => (placeInReach(world, reaches, 0, side, 0).x - centre) / span;
  return { world, reaches, sides: [-1, 1].map((side) => Number(out(side).toFixed(2))) };
}

describe("a player's reach", () => {
  it("starts short, and grows on the side that they stretch to", () => {
    assert.deepEqual(watched(body(0.1, 0.1)).sides, [-0.29, 0.29]);
    assert.deepEqual(watched(body(0.1, 0.38)).sides, [-0.29, 0.38]);
  });

  it("lies round where they stand", () => {
    const [left, right] = watched(body(0.1, 0.1, centre + span / 2), 400).sides;
    assert.ok(Math.abs((left + right) / 2 - 0.5) < 0.02);
  });

  it("has nothing on the side of an arm that is no longer seen", () => {
    const { world, reaches } = watched(body(0.1, 0.1));
    assert.ok(reachesTwoPlaces(world, reaches, 0));
    assert.deepEqual(watched(body(0, 0.1), 600, world, reaches).sides, [0.29, 0.29]);
    assert.ok(!reachesTwoPlaces(world, reaches, 0));
  });

  it("is the longest for a pointer, which has two places once two fingers have parted it", () => {
    const { world, reaches, sides } = watched(hands(100, 100));
    assert.deepEqual(sides, [-0.42, 0.42]);
    assert.ok(isOnlyHands(reaches[0]) && !reachesTwoPlaces(world, reaches, 0));
    const parted = hands(100, 100);
    placeHand(parted, "r", 400, 100);
    watched(parted, 30, world, reaches);
    assert.ok(reachesTwoPlaces(world, reaches, 0));
  });

  it("is forgotten when they leave", () => {
    const { world, reaches } = watched(body(0.4, 0.4));
    setPlayers(world, []);
    assert.deepEqual(watched(body(0.4, 0.4), 6, world, reaches).reaches, createReaches());
  });
});
