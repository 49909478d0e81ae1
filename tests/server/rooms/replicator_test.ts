import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Replicator } from "../../../server/rooms/replicator.ts";
import { createPoseInput } from "../../../shared/body/pose.ts";
import { encodeClaim } from "../../../shared/protocol/claims.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import { KIND } from "../../../shared/protocol/kinds.ts";
import { encodeAcknowledge, encodePose, encodeResync } from "../../../shared/protocol/play.ts";
import { decodeInputFrame } from "../../../shared/protocol/snapshot/snapshot.ts";
import { createWorld } from "../../../shared/world/world.ts";
import { claimOf } from "../../support/rooms/claims.ts";
import { gameIn } from "../../support/world/games.ts";
import { forearm, playing } from "../../support/world/scenes.ts";

function open() {
  const world = playing("classic", 2);
  const replicator = new Replicator(world);
  const join = () => {
    const heard = [];
    const subscription = replicator.join({ send: (message) => heard.push(message) });
    const say = (message) => replicator.receive(subscription, message, [0], 0.25);
    const sendPose = (tick, slot = 0) => {
      const pose = forearm({ x: 400, y: 600 }, { x: 500, y: 600 });
      say(encodePose(slot, quantise(createPoseInput(), pose, tick, 2), world.tick));
    };
    return { heard, say, sendPose };
  };
  const run = (ticks, each = () => {}) => {
    for (let n = 0; n < ticks; n++) replicator.step(gameIn(world)), each();
  };
  return { world, join, run };
}

describe("a room's replicator", () => {
  it("sends a keyframe and then 30 input frames a second, encoded once for all", () => {
    const { join, run } = open();
    const [a, b] = [join(), join()];
    run(60);
    assert.deepEqual(a.heard.map(([kind]) => kind), [
      KIND.keyframe,
      ...Array(29).fill(KIND.inputFrame),
    ]);
    assert.ok(a.heard.every((message, n) => message === b.heard[n]));
  });

  it("keeps an early pose for its tick, gives a late one the next, and says how early each was", () => {
    const { world, join, run } = open();
    const client = join();
    run(10);
    client.sendPose(7);
    client.sendPose(15);
    run(2);
    const { bodies } = createWorld(0);
    const { receipts } = decodeInputFrame(client.heard.at(-1), 10, bodies);
    assert.deepEqual(receipts.map(({ stamp, early }) => [stamp, early]), [[7, -3.25], [15, 4.75]]);
    for (const [body] of [bodies, world.bodies]) {
      assert.deepEqual(body.tweens.map(({ tick }) => tick), [11, 15]);
    }
  });

  it("lets nobody move another's player, and keeps no pose from the far future", () => {
    const { world, join } = open();
    const client = join();
    client.sendPose(1, 1);
    client.sendPose(1000);
    assert.ok(world.bodies.every(({ tweens }) => tweens.length === 0));
  });

  it("relays a claim with the snapshot of its tick, and judges a late one in the next tick", () => {
    const { join, run } = open();
    const client = join();
    run(10);
    for (const hitTick of [9, 14]) client.say(encodeClaim(claimOf({ hitTick })));
    run(6);
    const { bodies } = createWorld(0);
    const relayed = client.heard.slice(-3).map((message, n) =>
      decodeInputFrame(message, 10 + 2 * n, bodies).claims
    );
    assert.deepEqual(relayed, [
      [claimOf({ hitTick: 9, tick: 11 })],
      [claimOf({ hitTick: 14 })],
      [],
    ]);
  });

  it("keeps no claim for another's player, of long ago or far ahead, and no flood of them", () => {
    const { world, join, run } = open();
    const client = join();
    run(10);
    for (const traits of [{ slot: 1, hitTick: 11 }, { hitTick: 7 }, { hitTick: 1000 }]) {
      client.say(encodeClaim(claimOf(traits)));
    }
    assert.equal(world.claims.length, 0);
    for (let ball = 0; ball < 100; ball++) client.say(encodeClaim(claimOf({ ball, hitTick: 11 })));
    assert.equal(world.claims.length, 4);
  });

  it("refuses a claim that is too short or too long", () => {
    const { say } = open().join();
    const claim = encodeClaim(claimOf({ hitTick: 1 }));
    assert.throws(() => say(claim.subarray(0, -1)), /ProtocolError.*ends early/);
    assert.throws(() => say(Uint8Array.of(...claim, 0)), /ProtocolError.*too many/);
  });

  it("sends nothing to a client a second behind, and a keyframe once it answers", () => {
    const { world, join, run } = open();
    const [deaf, other] = [join(), join()];
    run(600, () => other.say(encodeAcknowledge(world.tick & ~1)));
    assert.deepEqual([deaf.heard.length, other.heard.length], [31, 300]);
    deaf.say(encodeAcknowledge(62));
    run(4);
    assert.deepEqual(deaf.heard.slice(31).map(([kind]) => kind), [KIND.keyframe, KIND.inputFrame]);
  });

  it("bounds what a flood of poses or of pleas for keyframes costs", () => {
    const { world, join, run } = open();
    const client = join();
    run(600, () => {
      for (let n = 0; n < 20; n++) client.sendPose(world.tick + 60);
      client.say(encodeResync());
    });
    assert.ok(world.bodies[0].tweens.length + world.bodies[0].spare.length <= 70);
    assert.ok(client.heard.length <= 30);
  });
});
