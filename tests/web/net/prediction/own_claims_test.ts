import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Replicator } from "../../../../server/rooms/replicator.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { KIND } from "../../../../shared/protocol/kinds.ts";
import { checksum } from "../../../../shared/world/checksum.ts";
import { Replica } from "../../../../web/net/prediction/replica.ts";
import { gameIn } from "../../../support/world/games.ts";
import { forearm, withBalls } from "../../../support/world/scenes.ts";

const MINE = forearm({ x: 500, y: 510 }, { x: 500, y: 600 });

/**
 * A ball flies at my forearm. A friend's gets in its way on the server, which I learn only after I
 * was shown my hit. Returns the hits in the room, and the kinds that I and a watcher sent.
 */
function contest({ isClaimed }) {
  const world = withBalls({ x: 690, y: 500, vx: -720 });
  const room = new Replicator(world);
  const [me, watcher] = [[0], []].map((slots) => {
    const sent = [];
    const replica = new Replica((message) => {
      sent.push(message[0]);
      room.receive(subscription, message, slots, 0);
    }, GAMES);
    const subscription = room.join({ send: (message) => replica.receive(message, 0) });
    replica.setSlots(slots);
    return { replica, sent };
  });
  const { timeline } = me.replica;
  const myHit = () =>
    Array.from({ length: 16 }, (_, tick) => timeline.at(tick).events).flat()
      .find(({ kind, slot }) => kind === "hit" && slot === 0);
  const hits = [];
  const run = (ticks) => {
    for (let n = 0; n < ticks; n++) {
      room.step(gameIn(world));
      hits.push(...world.events.filter(({ kind }) => kind === "hit"));
    }
  };

  run(2);
  me.replica.sendPose(0, MINE, 2, 0);
  const shown = myHit();
  if (isClaimed) me.replica.standBy(shown, shown.tick);
  // A glancing touch, which turns the ball past the end of my arm.
  room.pose(1, forearm({ x: 620, y: 546 }, { x: 620, y: 600 }), 2);
  run(6);
  const replayed = myHit();
  run(8);
  for (const { replica, sent } of [me, watcher]) {
    assert.equal(checksum(replica.timeline.at(world.tick).world), checksum(world));
    assert.ok(!sent.includes(KIND.resync));
  }
  return { shown, replayed, hits };
}

describe("a hit of mine on a ball that a friend turned aside first", () => {
  it("is lost if it is not claimed", () => {
    const { replayed, hits } = contest({ isClaimed: false });
    assert.equal(replayed, undefined);
    assert.deepEqual(hits.map(({ slot }) => slot), [1]);
  });

  it("stays through my replays if it is, and counts for us both on every replica", () => {
    const { shown, replayed, hits } = contest({ isClaimed: true });
    assert.equal(replayed.tick, shown.tick);
    assert.deepEqual(hits.map(({ slot }) => slot), [1, 0]);
    assert.equal(hits[1].tick, shown.tick);
  });
});
