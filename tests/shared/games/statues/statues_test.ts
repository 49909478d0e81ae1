import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createPose } from "../../../../shared/body/pose.ts";
import { createPosture } from "../../../../shared/bots/movement.ts";
import { applyPosture } from "../../../../shared/bots/posture.ts";
import { POINTS } from "../../../../shared/games/statues/dancing.ts";
import { TURN_TICKS } from "../../../../shared/games/statues/giant.ts";
import { TICK_MS } from "../../../../shared/physics/tick.ts";
import { chance } from "../../../../shared/world/random.ts";
import { laneOf, setPlayers } from "../../../../shared/world/world.ts";
import { openRound, playRound, runTicks } from "../../../support/world/play_round.ts";
import { hands } from "../../../support/world/scenes.ts";

const game = "statues";
const atTurn = (turn) => ({ round: { elapsed: turn * TURN_TICKS } });

/** Ways to move. Each gives a player's pose for a world. Hands are in arm spans from the chest. */
const holding = (left = [-0.17, 0.33], right = [0.17, 0.33]) => (world, slot) => {
  const posture = createPosture(laneOf(world, slot));
  for (const [hand, [x, y]] of [[posture.l, left], [posture.r, right]]) {
    Object.assign(hand, { x: x * posture.span, y: y * posture.span });
  }
  const pose = createPose();
  applyPosture(pose, posture);
  return pose;
};
const standing = holding();
const dancing = (world, slot) =>
  holding([-0.3, Math.sin(world.tick / 5) * 0.25], [0.3, 0])(world, slot);
const trembling = (units) => (world, slot) => {
  const pose = standing(world, slot);
  pose.joints.forEach((_, i) => pose.joints[i] += (chance(1, world.tick, i) * 2 - 1) * units);
  return pose;
};
const stalled = (move) => (world, slot) => ({ ...move(world, slot), source: "held" });
const lost = () => undefined;

/** Plays on until the giant enters a phase, with a way to move for each slot. */
function until(world, phase, ...moves) {
  const events = [];
  do events.push(...runTicks(world, 1, () => moves.map((move, slot) => move(world, slot)))); while (
    world.state.phase !== phase || world.state.age > 0
  );
  return events;
}

/** A round that has been danced up to the giant's warning. */
function warned(options = {}) {
  const world = openRound({ game, ...options });
  until(world, "warning", ...world.players.map(() => dancing));
  return world;
}

/** What each player earns by a turn's freeze. */
function payFor(options, ...moves) {
  const events = until(warned(options), "dance", ...moves).filter(({ kind }) => kind === "statue");
  return moves.map((_, slot) => events.find((event) => event.slot === slot)?.value ?? 0);
}

const isCaught = (events) => events.some(({ kind }) => kind === "caught");

describe("the giant", () => {
  it("warns before every look, and then gives 400 ms of grace", () => {
    const ticks = { warning: [], grace: [], look: [] };
    playRound({
      game,
      difficulty: "hard",
      onTick: ({ events }) =>
        events.forEach(({ kind, tick, value }) => {
          if (kind in ticks) ticks[kind][value] = tick;
        }),
    });
    assert.ok(ticks.look.length > 6);
    ticks.look.forEach((tick, turn) => {
      assert.equal(Math.round((tick - ticks.grace[turn]) * TICK_MS), 400);
      assert.ok((ticks.grace[turn] - ticks.warning[turn]) * TICK_MS >= 500);
    });
  });

  it("sees nothing up to the end of the grace, and sees whoever goes on", () => {
    const world = warned();
    const stopped = holding([-0.3, -0.25], [0.3, 0]);
    assert.ok(!isCaught([...until(world, "look", dancing), ...until(world, "dance", stopped)]));
    assert.ok(isCaught(until(warned(), "dance", dancing)));
  });

  it("gives a helped player longer to stop", () => {
    const slow = (world) =>
      world.state.phase === "look" && world.state.age > 20 ? standing : dancing;
    const caught = [false, true].map((helped) =>
      isCaught(until(warned({ helped }), "dance", (world, slot) => slow(world)(world, slot)))
    );
    assert.deepEqual(caught, [true, false]);
  });
});

describe("movement in Statues", () => {
  it("is measured against each player's own noise", () => {
    const world = openRound({ game, players: 2 });
    const moves = [trembling(1), trembling(12)];
    assert.ok(!isCaught([0, 1].flatMap(() => until(world, "dance", ...moves))));
    const { progress } = world.state;
    until(world, "warning", ...moves);
    assert.deepEqual([world.round.score, world.state.progress], [0, progress]);

    const shifted = moves.map((move) => (world, slot) => {
      const pose = move(world, slot);
      const shift = world.state.phase === "look" && world.state.age > 30 ? 46 : 0;
      pose.joints.forEach((_, i) => pose.joints[i] += i % 2 * shift);
      return pose;
    });
    // The third turn is a bluff, and has no look.
    until(world, "dance", ...moves);
    const caught = until(world, "dance", ...shifted).filter(({ kind }) => kind === "caught");
    assert.deepEqual(caught.map(({ slot }) => slot), [0]);
  });

  it("gains nothing and loses nothing while the tracker is stalled or lost", () => {
    for (const move of [stalled(dancing), stalled(standing), lost]) {
      const world = warned();
      until(world, "grace", dancing);
      const standingOf = () => JSON.stringify([world.state.progress, world.players[0].counts]);
      const before = [world.round.score, standingOf()];
      until(world, "dance", move);
      until(world, "dance", move);
      assert.deepEqual([world.round.score, standingOf()], before);
    }
  });

  it("does not slow the others for a player who is lost, but does for one who stands by", () => {
    const [both, oneLost, oneIdle] = [dancing, lost, standing].map((move) => {
      const world = openRound({ game, players: 2 });
      until(world, "warning", dancing, move);
      return world.state.progress;
    });
    assert.ok(both > 0.2 && Math.abs(oneLost - both) < 0.01 && oneIdle < both * 0.6);
  });

  it("is not a jump after a stall, one wild pose, or being carried to a new lane", () => {
    const elsewhere = holding([-0.3, -0.2]);
    const by = (pick) => (world, slot) =>
      (world.state.phase === "look" ? pick(world.state.age) : standing)(world, slot);
    const stall = by((age) => age < 30 ? standing : age < 70 ? stalled(standing) : elsewhere);
    const glitch = by((age) => age >= 30 && age < 36 ? elsewhere : standing);
    for (const move of [stall, glitch]) assert.ok(!isCaught(until(warned(), "dance", move)));

    const world = warned();
    until(world, "look", standing);
    runTicks(world, 20, () => [standing(world, 0)]);
    setPlayers(world, [0, 1].map((slot) => ({ slot, input: "camera" })));
    assert.ok(!isCaught(until(world, "dance", standing, standing)));
  });
});

describe("a freeze", () => {
  it("sets the team back for whoever moves, who is not out and dances on", () => {
    const world = warned({ players: 2 });
    until(world, "grace", dancing, dancing);
    const { progress } = world.state;
    until(world, "dance", standing, dancing);
    assert.ok(world.state.progress < progress - 0.1);
    assert.deepEqual(world.players.map(({ counts }) => counts.misses), [undefined, 1]);
    const { points } = world.players[1];
    until(world, "warning", standing, dancing);
    assert.ok(world.players[1].points > points);
  });

  it("never ends a round, however often everybody is caught", () => {
    const style = (slot) => (world) => dancing(world, slot);
    const { seconds, world } = playRound({ game, style, difficulty: "hard" });
    assert.ok(seconds === 75 && world.players[0].counts.misses > 5);
  });

  const [plain, posed] = [POINTS.statue, POINTS.statue + POINTS.pose];

  it("pays more for the pose that it asks for, and one arm will do with the helping hand", () => {
    const [up, oneUp] = [holding([-0.2, -0.3], [0.2, -0.3]), holding([-0.2, -0.3])];
    assert.deepEqual(payFor({ players: 3, ...atTurn(1) }, up, oneUp, standing), [
      posed,
      plain,
      plain,
    ]);
    assert.deepEqual(payFor({ helped: true, ...atTurn(1) }, oneUp), [posed]);
    assert.deepEqual(payFor(atTurn(3), up), [plain]);
    assert.deepEqual(payFor(atTurn(3), holding([-0.4, 0], [0.4, 0])), [posed]);
  });

  it("asks a mouse for one place", () => {
    const world = openRound({ game, input: "pointer", ...atTurn(1) });
    until(world, "warning", ({ tick }) => hands(960 + Math.sin(tick / 5) * 200, 600));
    const events = until(world, "dance", () => hands(1000, 300));
    assert.equal(events.find(({ kind }) => kind === "statue").value, posed);
  });

  it("pays for joined hands only when both neighbours reach out", () => {
    const [right, left] = [holding(undefined, [0.4, 0]), holding([-0.4, 0])];
    const options = { players: 2, ...atTurn(5) };
    assert.deepEqual(payFor(options, right, left), [posed, posed]);
    assert.deepEqual(payFor(options, right, right), [plain, plain]);
  });
});
