import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { Replicator } from "../../../server/rooms/replicator.ts";
import { sampleBody } from "../../../shared/body/body.ts";
import { createPose, createPoseInput } from "../../../shared/body/pose.ts";
import { hasJoint } from "../../../shared/body/skeleton.ts";
import { quantise, widenTick } from "../../../shared/protocol/grid.ts";
import { ProtocolError } from "../../../shared/protocol/kinds.ts";
import { BitReader, BitWriter } from "../../../shared/protocol/snapshot/bits.ts";
import { createWorld } from "../../../shared/world/world.ts";
import { gameIn } from "../../support/world/games.ts";
import * as play from "../../../shared/protocol/play.ts";
import { decodeInputFrame, decodeKeyframe } from "../../../shared/protocol/snapshot/snapshot.ts";
import { playing } from "../../support/world/scenes.ts";

const SEEDED = { seed: 1, numRuns: 200 };

const blank = () => ({ kind: 0, value: 0, slot: 0, input: createPoseInput() });
const poseOf = (coordinate) =>
  fc.record({
    joints: fc.array(coordinate, { minLength: 50, maxLength: 50 }).map((list) =>
      Float64Array.from(list)
    ),
    seen: fc.oneof(fc.constant(2 ** 25 - 1), fc.nat(2 ** 25 - 1)),
    grip: fc.nat(3),
  });
const seenOf = (
  { joints, seen, grip },
) => [seen, grip, [...joints].filter((_, i) => hasJoint(seen, i >> 1))];

/** A room's replicator, and every message that one client has had from it. */
function listen() {
  const world = playing("classic", 2);
  const replicator = new Replicator(world);
  const messages = [];
  const listener = replicator.join({ send: (message) => messages.push(message) });
  return {
    world,
    replicator,
    messages,
    listener,
    snapshot:
      () => (replicator.step(gameIn(world)), replicator.step(gameIn(world)), messages.at(-1)),
  };
}

function decodesOrRefuses(decode) {
  try {
    decode();
  } catch (error) {
    assert.ok(error instanceof ProtocolError, error.stack);
    assert.match(error.message, /^Cannot \w+ \w+: ./);
  }
}

describe("bits", () => {
  it("come back as they were written", () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(65535), fc.nat(7)), { maxLength: 400, size: "max" }),
        (items) => {
          const writer = new BitWriter();
          for (const [value, scale] of items) {
            writer.writeSmall(value >> scale * 2, scale);
            writer.write(value, scale * 3);
          }
          const reader = new BitReader(writer.take(0), 0);
          for (const [value, scale] of items) {
            assert.equal(reader.readSmall(scale), value >> scale * 2);
            assert.equal(reader.read(scale * 3), value % 2 ** (scale * 3));
          }
        },
      ),
      { seed: 1, numRuns: 30 },
    );
  });

  it("name the right tick across the wrap of 16 bits", () => {
    assert.equal(widenTick(3, 65530), 65539);
    assert.equal(widenTick(65534, 131075), 131070);
  });
});

describe("messages of play", () => {
  it("carry any quantised pose exactly", () => {
    fc.assert(
      fc.property(
        poseOf(fc.double()),
        fc.nat(7),
        fc.nat(1e8),
        fc.double(),
        (pose, slot, tick, duration) => {
          const input = quantise(createPoseInput(), pose, tick + 9, duration);
          const message = play.decodePlay(play.encodePose(slot, input, tick), tick + 3, blank());
          assert.deepEqual([message.slot, message.value], [slot, tick]);
          assert.deepEqual([message.input.tick, message.input.duration], [
            input.tick,
            input.duration,
          ]);
          assert.equal(JSON.stringify(seenOf(message.input)), JSON.stringify(seenOf(input)));
        },
      ),
      SEEDED,
    );
  });

  it("carry acknowledgements, pings and pongs", () => {
    assert.equal(play.decodePlay(play.encodeAcknowledge(70_000), 70_020, blank()).value, 70_000);
    assert.equal(play.decodePlay(play.encodePing(513), 0, blank()).value, 513);
    assert.deepEqual(play.decodePong(play.encodePong({ id: 513, time: 7.25 })), {
      id: 513,
      time: 7.25,
    });
  });

  it("are read or refused with a reason, whatever the bytes", () => {
    fc.assert(
      fc.property(fc.nat(8), fc.uint8Array({ maxLength: 90 }), (kind, rest) => {
        const bytes = Uint8Array.of(kind, ...rest);
        decodesOrRefuses(() => play.decodePlay(bytes, 0, blank()));
        decodesOrRefuses(() => play.decodePong(bytes));
      }),
      SEEDED,
    );
  });
});

describe("snapshots", () => {
  it("bring every body to a client exactly, whenever and however it was posed", () => {
    const coordinate = fc.oneof(
      { arbitrary: fc.integer({ min: 500, max: 560 }), weight: 30 },
      fc.integer(),
    );
    const sent = fc.tuple(
      poseOf(coordinate),
      fc.nat(1),
      fc.integer({ min: -70, max: 70 }),
      fc.nat(20),
    );
    fc.assert(
      fc.property(fc.array(fc.array(sent, { maxLength: 6 }), { minLength: 3 }), (batches) => {
        const { world, replicator, listener, snapshot } = listen();
        const { bodies } = createWorld(0);
        let since = decodeKeyframe(snapshot(), bodies).tick;
        for (const batch of batches) {
          for (const [pose, slot, lead, duration] of batch) {
            const input = quantise(
              createPoseInput(),
              pose,
              world.tick + (lead >> 3 * slot),
              duration,
            );
            replicator.receive(listener, play.encodePose(slot, input, world.tick), [0, 1], 0.5);
          }
          since = decodeInputFrame(snapshot(), since, bodies).tick;
          for (
            const [slot, time] of [[0, since], [1, since], [0, since + 40.5], [1, since + 3.5]]
          ) {
            const [ours, theirs] = [world.bodies, bodies].map((all) =>
              sampleBody(all[slot], time, createPose())
            );
            assert.deepEqual(seenOf(theirs), seenOf(ours));
          }
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it("are read or refused with a reason, however they are damaged", () => {
    const { replicator, snapshot } = listen();
    const pose = { ...createPose(), seen: 2 ** 25 - 1 };
    replicator.pose(0, pose, 2);
    const keyframe = snapshot();
    replicator.pose(0, pose, 2);
    replicator.changed();
    const inputFrame = snapshot();
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    fc.assert(
      fc.property(damage, fc.option(fc.nat(300)), (changes, length) => {
        const [key, next] = [keyframe, inputFrame].map((whole) => {
          const bytes = whole.slice(0, length ?? undefined);
          for (const [at, value] of changes) bytes[at % bytes.length] = value;
          return bytes;
        });
        decodesOrRefuses(() => decodeKeyframe(key, createWorld(0).bodies));
        decodesOrRefuses(() => decodeInputFrame(next, 2, createWorld(0).bodies));
      }),
      SEEDED,
    );
  });
});
