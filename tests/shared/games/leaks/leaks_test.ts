import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createPose, setJoint } from "../../../../shared/body/pose.ts";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import { crackAt } from "../../../../shared/games/leaks/cracks.ts";
import { isShared, SETTINGS, VISITORS } from "../../../../shared/games/leaks/state.ts";
import { OPEN_TICKS } from "../../../../shared/games/leaks/visitors.ts";
import { isLost, laneOf, setPlayers } from "../../../../shared/world/world.ts";
import { createMover, openRound, playRound } from "../../../support/world/play_round.ts";
import { forearm, hands, play } from "../../../support/world/scenes.ts";

const { sealTicks } = SETTINGS.normal;
const AWAY = () => hands(960, 100);
const at = (x) => () => hands(x, 500);

/** A tank with one open leak, whose cracks are at these x, one for each player. Nothing else comes. */
function tank(...places: number[]) {
  const world = openRound({ game: "leaks", players: places.length });
  const leak = {
    id: 1,
    visitor: "clownfish",
    cracks: places.map((x, slot) => crackAt(world, slot, { x, y: 500 })),
    dx: 0,
    dy: 0,
    opensAt: 1,
    plugAt: OPEN_TICKS,
    seal: 0,
    closedAt: 0,
  };
  Object.assign(world.state, { leaks: [leak], dueAt: world.state.dueAt.map(() => 9999) });
  return { world, leak };
}

/** Every leak of a round as it was made, and the most cracks that were in it at once. */
function leaksOf(options) {
  const made = new Map();
  let most = 0;
  const { world } = playRound({
    game: "leaks",
    difficulty: "cant-lose",
    ...options,
    onTick({ state: { leaks } }) {
      for (const leak of leaks) if (!made.has(leak.id)) made.set(leak.id, structuredClone(leak));
      const live = leaks.filter(({ closedAt }) => closedAt === 0);
      most = Math.max(most, live.flatMap(({ cracks }) => cracks).length);
    },
  });
  return { world, most, leaks: [...made.values()] };
}

describe("a crack", () => {
  it("lets water in while it is open, and none while it is covered", () => {
    const { world } = tank(400);
    play(world, 60, [AWAY]);
    assert.ok(Math.abs(world.state.water * SETTINGS.normal.fillSeconds - 1) < 0.05);
    play(world, 6, [at(400)]);
    const { water } = world.state;
    play(world, 20, [at(400)]);
    assert.equal(world.state.water, water);
  });

  it("seals after being covered for a while, by any part of a body", () => {
    const shin = createPose();
    setJoint(shin, JOINT.r_knee, 400, 400);
    setJoint(shin, JOINT.r_ankle, 400, 600);
    const head = createPose();
    setJoint(head, JOINT.head, 400, 560);
    const arm = forearm({ x: 300, y: 500 }, { x: 500, y: 500 });
    for (const pose of [hands(400, 500), arm, shin, head]) {
      const { world, leak } = tank(400);
      play(world, sealTicks - 2, [() => pose]);
      assert.deepEqual([leak.closedAt, world.round.score], [0, 0]);
      play(world, 6, [() => pose]);
      assert.deepEqual([leak.seal, world.players[0].points], [1, 20]);
    }
  });

  it("is plugged by a starfish in the end, for a miss and no points", () => {
    const { world, leak } = tank(400);
    play(world, OPEN_TICKS + 2, [AWAY]);
    assert.ok(leak.closedAt > 0);
    assert.deepEqual([world.round.score, world.players[0].counts], [0, { misses: 1 }]);
  });

  it("is plugged at once when its lane moves", () => {
    const { world, leak } = tank(400, 1400);
    play(world, 10, [AWAY, AWAY]);
    setPlayers(world, [{ slot: 0, input: "camera" }]);
    play(world, 1, [AWAY]);
    assert.ok(leak.closedAt > 0 && !world.players[0].counts.misses);
  });
});

describe("a fissure", () => {
  it("seals only while all its cracks are covered at once", () => {
    const { world, leak } = tank(400, 1400);
    play(world, sealTicks * 2, [at(400), AWAY]);
    play(world, 10, [AWAY, AWAY]);
    play(world, sealTicks * 2, [AWAY, at(1400)]);
    assert.equal(leak.seal, 0);
    play(world, sealTicks + 6, [at(400), at(1400)]);
    assert.deepEqual(world.players.map(({ counts }) => counts.sharedSeals), [1, 1]);
  });

  it("sometimes spans two lanes, and the whale's spans them all", () => {
    const { leaks } = leaksOf({ players: 3 });
    const lanes = (visitor) =>
      leaks.filter((leak) => leak.visitor === visitor && isShared(leak))
        .map(({ cracks }) => cracks.map(({ slot }) => slot).join());
    assert.deepEqual(new Set(lanes("shark")), new Set(["0,1", "1,2"]));
    assert.deepEqual(new Set(lanes("whale")), new Set(["0,1,2"]));
  });
});

describe("Leaks", () => {
  it("ends when the tank is full, and not before", () => {
    const { world } = tank(400);
    world.state.water = 1 - 1 / SETTINGS.normal.fillSeconds;
    play(world, 55, [AWAY]);
    assert.equal(world.phase, "playing");
    play(world, 10, [AWAY]);
    assert.ok(world.phase === "results" && isLost(world.round));
  });

  it("never gives a lone pair of hands more than two cracks at once", () => {
    for (const style of [() => AWAY, "touch", "keys"]) {
      assert.equal(leaksOf({ style, input: "pointer" }).most, 2);
    }
  });

  it("makes no fissure that a mouse can't seal", () => {
    assert.equal(leaksOf({ style: "mouse" }).world.players[0].counts.misses, undefined);
  });

  it("gives a helped player one crack at a time", () => {
    assert.equal(leaksOf({ style: "still", helped: true }).most, 1);
  });

  it("puts no crack where an unseen arm would be needed", () => {
    const style = (slot) => {
      const still = createMover("still", slot, 1);
      return (world) => {
        const pose = still(world)!;
        pose.seen &= ~(31 << JOINT.l_elbow);
        return pose;
      };
    };
    const { world, leaks } = leaksOf({ style });
    const xs = leaks.flatMap(({ cracks }) => cracks.map(({ x }) => x - laneOf(world, 0).centre));
    assert.ok(xs.length > 10 && xs.every((x) => x >= -20 && x <= 0.3 * 700), `${xs}`);
  });

  it("brings every visitor to a lone player, each within 15 s of the last new one", () => {
    const { leaks } = leaksOf({ difficulty: "normal" });
    const firsts = VISITORS.map((name) => leaks.find(({ visitor }) => visitor === name).opensAt);
    assert.ok(firsts.every((tick, n) => tick - (firsts[n - 1] ?? 0) <= 900), `${firsts}`);
  });
});
