import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { placeHand } from "../../../../shared/body/hands.ts";
import { createPose } from "../../../../shared/body/pose.ts";
import { createPosture } from "../../../../shared/bots/movement.ts";
import { applyPosture } from "../../../../shared/bots/posture.ts";
import { PART } from "../../../../shared/games/bridge/footing.ts";
import { createWalker, isFalling } from "../../../../shared/games/bridge/walker.ts";
import { laneAt } from "../../../../shared/world/arena.ts";
import { setPlayers } from "../../../../shared/world/world.ts";
import { assertNear } from "../../../support/assert_near.ts";
import { playRound } from "../../../support/world/play_round.ts";
import { tracked } from "../../../support/players/tracked.ts";
import { forearm, hands, play, playing } from "../../../support/world/scenes.ts";

const LEFT_FOREARM = 1;

/** Leaves one walker in a round, and shuts the door. */
function leaveOne(world, traits) {
  const walker = createWalker({ id: 99, ...traits });
  Object.assign(world.state, { walkers: [walker], wait: 1e6 });
  return walker;
}

function scene(players, traits) {
  const world = playing("bridge", players);
  return { world, walker: leaveOne(world, traits) };
}

const onForearm = (along) => scene(1, { slot: 0, part: LEFT_FOREARM, along });

/** A forearm from `x`, in the middle of a lone player's gap, that rises by `degrees`. */
function arm(degrees, x = 860, y = 500) {
  const angle = degrees * Math.PI / 180;
  return forearm({ x, y }, { x: x + Math.cos(angle) * 200, y: y - Math.sin(angle) * 200 });
}

/** A body with both arms straight out, `shift` units to the right of the middle of its lane. */
function armsOut(index, count, shift = 0) {
  const pose = createPose();
  const posture = createPosture(laneAt(index, count));
  posture.x += shift;
  Object.assign(posture.l, { x: -0.455 * posture.span, y: 0, alongX: -1, alongY: 0 });
  Object.assign(posture.r, { x: 0.455 * posture.span, y: 0, alongX: 1, alongY: 0 });
  applyPosture(pose, posture);
  return pose;
}

const kindsOf = (events) => events.map(({ kind }) => kind);

describe("a walker in Bridge", () => {
  it("walks to the right along a limb that is not too steep, and waits at its end", () => {
    for (const degrees of [0, 40, -40]) {
      const { world, walker } = onForearm(0);
      play(world, 30, [() => arm(degrees)]);
      assertNear(walker.along, 85 / 200, 0.02);
      play(world, 120, [() => arm(degrees)]);
      assert.deepEqual([walker.slot, walker.along], [0, 1]);
    }
  });

  it("slides down a steeper one, backwards too, and off its end", () => {
    const { world, walker } = onForearm(0.8);
    play(world, 40, [() => arm(55)]);
    assert.ok(walker.along < 0.5 && !isFalling(walker));
    assert.deepEqual(kindsOf(play(world, 30, [() => arm(55)])), ["umbrella"]);
    assert.ok(isFalling(walker));
  });

  it("rides a limb that moves, however fast", () => {
    const { world, walker } = onForearm(1);
    play(world, 12, [(seconds) => arm(0, 860 - seconds * 1000, 500 + seconds * 2000)]);
    assert.deepEqual([walker.slot, walker.x, walker.y], [0, 860, 880]);
  });

  it("steps across to a neighbour's limb, but not over a wide gap", () => {
    const slots = [25, 80].map((gap) => {
      const { world, walker } = scene(2, { slot: 0, part: LEFT_FOREARM, along: 0.9, borne: true });
      play(world, 20, [() => arm(0, 700, 200), () => arm(0, 900 + gap, 210)]);
      return [walker.slot, world.players[0].counts.passes];
    });
    assert.deepEqual(slots, [[1, 1], [0, undefined]]);
  });

  it("is not shaken off by a limb that jitters, flips for a moment or drops out", () => {
    const { world, walker } = onForearm(1);
    play(world, 400, [(seconds) => {
      const pose = Math.round(seconds * 30);
      if (pose % 50 > 35) return createPose();
      return arm(pose % 12 < 3 ? -85 : pose % 2 * 50, 820 + pose % 3 * 25, 500 - pose % 2 * 40);
    }]);
    assert.deepEqual([walker.slot, walker.along], [0, 1]);
  });

  it("gets home over eight pairs of arms through slow and noisy cameras, and pays them all", () => {
    let falls = 0;
    const { world } = playRound({
      game: "bridge",
      players: 8,
      style: (slot) => tracked(() => armsOut(slot, 8), slot, "slow", 1),
      onTick(world) {
        if (world.round.elapsed === 1) leaveOne(world, { part: 0, along: 0.5 });
        falls += world.events.filter(({ kind, other }) =>
          kind === "umbrella" && other === 99
        ).length;
        return world.state.home > 0 || world.round.elapsed > 1000;
      },
    });
    assert.deepEqual([falls, world.state.home], [0, 1]);
    assert.deepEqual(world.players.map(({ points }) => points), Array(8).fill(40));
  });

  it("jumps from a brink in the end, floats down, and costs a heart and a miss", () => {
    const { world, walker } = scene(1, { part: 0, along: 1 });
    const away = [() => hands(1200, 1000)];
    assert.deepEqual(kindsOf(play(world, 280, away)), ["umbrella"]);
    const { y } = walker;
    play(world, 60, away);
    assertNear(walker.y - y, 110, 0.1);
    play(world, 300, away);
    assert.deepEqual([world.round.lives, world.players[0].counts.misses], [6, 1]);
  });

  it("can be caught under its umbrella, which pays once", () => {
    const { world, walker } = scene(1, { x: 900, y: 400 });
    play(world, 60, [() => arm(0)]);
    assert.deepEqual([walker.slot, world.round.score], [0, 20]);
    Object.assign(walker, { slot: -1, part: -1, y: 400 });
    play(world, 60, [() => arm(0)]);
    assert.deepEqual([walker.slot, world.round.score], [0, 20]);
  });

  it("pays nothing to someone who stands with their arms down, though it lands on them", () => {
    const { world, walker } = scene(1, { x: 950, y: 380 });
    const pose = createPose();
    applyPosture(pose, createPosture(laneAt(0, 1)));
    play(world, 120, [() => pose]);
    assert.deepEqual([walker.part, world.round.score], [PART.shoulders, 0]);
  });

  it("must be ferried by a lone player, whose arms do not span the gap", () => {
    const { world, walker } = scene(1, {});
    world.state.walkers = [];
    play(world, 120, [() => armsOut(0, 1)]);
    world.state.walkers = [Object.assign(walker, { part: 0, along: 1 })];
    play(world, 60, [() => armsOut(0, 1)]);
    assert.equal(walker.slot, -1);
    play(world, 300, [() => armsOut(0, 1, -60)]);
    assert.deepEqual([walker.slot, world.round.score], [0, 0]);
    play(world, 20, [() => armsOut(0, 1, 60)]);
    assert.deepEqual([walker.slot, walker.part, world.players[0].counts.crossings], [-1, 1, 1]);
  });

  it("walks on the plank between a pair of hands, which two fingers draw out and tilt", () => {
    const { world, walker } = scene(1, { x: 900, y: 330 });
    const apart = createPose();
    placeHand(apart, "l", 760, 500);
    placeHand(apart, "r", 1120, 350);
    play(world, 180, [() => apart]);
    assert.equal(walker.part, PART.plank);
    assert.ok(walker.x > 1160 && walker.y < 310, `${walker.x}, ${walker.y}`);
  });

  it("is carried on a plank in the one arm of a helped player", () => {
    const parts = new Set();
    const { world } = playRound({
      game: "bridge",
      style: "one-armed",
      helped: true,
      seconds: 20,
      onTick: ({ state }) => state.walkers.forEach(({ slot, part }) => slot || parts.add(part)),
    });
    assert.ok(parts.has(PART.plank) && world.state.home >= 3, `${world.state.home} got home`);
  });

  it("crosses the lane of someone who is out of the picture on land", () => {
    const { world } = scene(2, { part: 0, along: 0 });
    const events = play(world, 700, [() => createPose(), () => armsOut(1, 2)]);
    assert.ok(kindsOf(events).includes("home") && !kindsOf(events).includes("umbrella"));
  });

  it("closes a lane for a while once it has lost two, but never a lone player's", () => {
    const closed = [1, 2].map((players) => {
      const { world } = scene(players, { x: 600, y: 990 });
      world.state.walkers.push(createWalker({ id: 98, x: 600, y: 990 }));
      const isClosedAfter = (ticks) => {
        play(world, ticks, [() => hands(100, 100), () => hands(1800, 100)].slice(0, players));
        return world.state.ledges[0].right >= world.state.ledges[1].left;
      };
      return [isClosedAfter(200), isClosedAfter(750)];
    });
    assert.deepEqual(closed, [[false, false], [true, false]]);
  });

  it("costs no heart when the lanes change under it", () => {
    const { world } = scene(3, { part: 1, along: 0.5 });
    setPlayers(world, [{ slot: 0, input: "camera" }]);
    Object.assign(world.state.walkers[0], { x: 900, y: 800 });
    assert.ok(kindsOf(play(world, 200, [() => hands(100, 100)])).includes("splash"));
    assert.equal(world.round.lives, world.round.maxLives);
  });
});
