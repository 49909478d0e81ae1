import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Bot, BOT_POSE_TICKS } from "../../../../shared/bots/bot.ts";
import { TICK_MS } from "../../../../shared/physics/tick.ts";
import { KIND } from "../../../../shared/protocol/kinds.ts";
import { createWorld } from "../../../../shared/world/world.ts";
import { Track } from "../../../../web/net/prediction/track.ts";
import { SimParty } from "../../../support/rooms/sim_party.ts";

const FAR = { roundTripMs: 150, jitter: 0.2 };
const COUNTDOWN_MS = 5200;

/** A device whose player aims as a bot does. It keeps the events that it draws. */
async function aimer(party) {
  const device = await party.join(FAR);
  const { predictor, seats: [{ slot }] } = device.client;
  const player = Object.assign(device, { slot, shown: [], keyframes: 0 });
  const bot = new Bot(slot, 1);
  const world = createWorld(0);
  device.onSnapshot = ([kind]) => player.keyframes += Number(kind === KIND.keyframe);
  party.repeat(() => BOT_POSE_TICKS * TICK_MS, () => {
    const now = device.clock.now();
    const view = predictor.view(now);
    if (!view) return;
    for (const event of view.events) player.shown.push({ ...event, known: view.confirmed.tick });
    const pose = bot.pose(Object.assign(world, view.world), view.game);
    predictor.sendPose(slot, pose, BOT_POSE_TICKS * TICK_MS, now);
  });
  return player;
}

describe("prediction in a scored game", () => {
  for (
    const [game, kinds, seconds] of [
      ["keep-up", ["score"], 6],
      ["rally", ["return"], 6],
      ["meadow", ["flower"], 7],
      ["hoops", ["hit"], 5],
    ]
  ) {
    it(`shows each ${kinds.join(" and ")} in ${game} once, before the server's word, with no resync`, async () => {
      const party = await SimParty.open(1, game);
      const players = [await aimer(party), await aimer(party)];
      await party.clock.advance(500);
      players.forEach((player) => player.keyframes = 0);
      players[0].client.start();
      await party.clock.advance(COUNTDOWN_MS);
      players.forEach((player) => player.shown = []);
      await party.clock.advance(seconds * 1000);

      const { tick, players: tallies } = party.room.state();
      const mine = players.map(({ shown, slot }) => shown.filter((event) => event.slot === slot));
      assert.deepEqual(players.map(({ keyframes }) => keyframes), [0, 0]);
      assert.deepEqual(
        mine.map((own) => own.filter((event) => event.kind === "hit" && event.tick <= tick).length),
        tallies.map(({ hits }) => hits),
      );
      for (const kind of kinds) {
        const events = mine.flat().filter((event) => event.kind === kind);
        assert.ok(events.length > 0, `nobody was shown a ${kind}`);
        for (const event of events) {
          assert.ok(event.tick > event.known, JSON.stringify(event));
          const alike = events.filter(({ id, slot, tick }) =>
            id === event.id && slot === event.slot && Math.abs(tick - event.tick) <= 10
          );
          assert.equal(alike.length, 1);
        }
      }
    });
  }

  it("keeps no track of things that have left the world", async () => {
    const party = await SimParty.open(1, "meadow");
    const { client, clock } = await aimer(party);
    client.start();
    await party.clock.advance(COUNTDOWN_MS + 9000);
    const { place } = Track.prototype;
    let tracks = 0;
    Track.prototype.place = function (...args) {
      tracks++;
      place.apply(this, args);
    };
    try {
      const { balls, colliders } = client.predictor.view(clock.now());
      assert.ok(tracks <= balls.length + colliders.length + 1, `${tracks} tracks`);
    } finally {
      Track.prototype.place = place;
    }
  });

  it("draws nothing of the lobby in a new round", async () => {
    for (let seed = 1; seed <= 3; seed++) {
      const party = await SimParty.open(seed, "meadow");
      const { client, clock } = await party.join({ roundTripMs: 150, jitter: 0.6 });
      await aimer(party);
      const strays = [];
      party.repeat(() => TICK_MS / 2, () => {
        const { world, balls } = client.predictor.view(clock.now());
        strays.push(...balls.filter((drawn) => drawn.world.round.game !== world.round.game));
      });
      await party.clock.advance(1000);
      client.start();
      await party.clock.advance(400);
      assert.equal(client.predictor.confirmed.round.game, "meadow");
      assert.equal(strays.length, 0);
    }
  });
});
