import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { Feed } from "../../../server/rooms/replicator.ts";
import { sampleBody } from "../../../shared/body/body.ts";
import { createFigure, createPose } from "../../../shared/body/pose.ts";
import { hasJoint } from "../../../shared/body/skeleton.ts";
import { quantise, widenTick } from "../../../shared/protocol/grid.ts";
import { ProtocolError } from "../../../shared/protocol/kinds.ts";
import { BitReader, BitWriter } from "../../../shared/protocol/snapshot/bits.ts";
import { createWorld } from "../../../shared/world/world.ts";
import * as play from "../../../shared/protocol/play.ts";
import { decodeDifference, decodeKeyframe } from "../../../shared/protocol/snapshot/snapshot.ts";
import { playing } from "../../support/scenes.ts";

const SEEDED = { seed: 1, numRuns: 200 };

const blank = () => ({ kind: 0, value: 0, slot: 0, pose: createPose() });
const figureOf = (coordinate) =>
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

/** A room's feed, and every message that one listener has had from it. */
function listen() {
  const world = playing("classic", 2);
  const feed = new Feed(world);
  const messages = [];
  const listener = feed.join({ send: (message) => messages.push(message) });
  return {
    world,
    feed,
    messages,
    listener,
    snapshot: () => (feed.step(), feed.step(), messages.at(-1)),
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
        figureOf(fc.double()),
        fc.nat(7),
        fc.nat(1e8),
        fc.double(),
        (figure, slot, tick, duration) => {
          const pose = quantise(createPose(), figure, tick + 9, duration);
          const message = play.decodePlay(play.encodePose(slot, pose, tick), tick + 3, blank());
          assert.deepEqual([message.slot, message.value], [slot, tick]);
          assert.deepEqual([message.pose.tick, message.pose.duration], [pose.tick, pose.duration]);
          assert.equal(JSON.stringify(seenOf(message.pose)), JSON.stringify(seenOf(pose)));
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
      figureOf(coordinate),
      fc.nat(1),
      fc.integer({ min: -70, max: 70 }),
      fc.nat(20),
    );
    fc.assert(
      fc.property(fc.array(fc.array(sent, { maxLength: 6 }), { minLength: 3 }), (batches) => {
        const { world, feed, listener, snapshot } = listen();
        const { bodies } = createWorld(0);
        let since = decodeKeyframe(snapshot(), bodies).tick;
        for (const batch of batches) {
          for (const [figure, slot, lead, duration] of batch) {
            const pose = quantise(createPose(), figure, world.tick + (lead >> 3 * slot), duration);
            feed.receive(listener, play.encodePose(slot, pose, world.tick), [0, 1], 0.5);
          }
          since = decodeDifference(snapshot(), since, bodies).tick;
          for (
            const [slot, time] of [[0, since], [1, since], [0, since + 40.5], [1, since + 3.5]]
          ) {
            const [ours, theirs] = [world.bodies, bodies].map((all) =>
              sampleBody(all[slot], time, createFigure())
            );
            assert.deepEqual(seenOf(theirs), seenOf(ours));
          }
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it("are read or refused with a reason, however they are damaged", () => {
    const { feed, snapshot } = listen();
    const figure = { ...createFigure(), seen: 2 ** 25 - 1 };
    feed.pose(0, figure, 2);
    const keyframe = snapshot();
    feed.pose(0, figure, 2);
    feed.changed();
    const difference = snapshot();
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    fc.assert(
      fc.property(damage, fc.option(fc.nat(300)), (changes, length) => {
        const [key, next] = [keyframe, difference].map((whole) => {
          const bytes = whole.slice(0, length ?? undefined);
          for (const [at, value] of changes) bytes[at % bytes.length] = value;
          return bytes;
        });
        decodesOrRefuses(() => decodeKeyframe(key, createWorld(0).bodies));
        decodesOrRefuses(() => decodeDifference(next, 2, createWorld(0).bodies));
      }),
      SEEDED,
    );
  });
});
