import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { placeHands } from "../../../../shared/body/hands.ts";
import { createPose } from "../../../../shared/body/pose.ts";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import { TICK_MS } from "../../../../shared/physics/tick.ts";
import { KIND } from "../../../../shared/protocol/kinds.ts";
import { checksum } from "../../../../shared/world/checksum.ts";
import { record } from "../../../bench/hits/cell.ts";
import { score } from "../../../bench/hits/score.ts";
import { screenDelays } from "../../../bench/hits/screen_delay.ts";
import { assertNear } from "../../../support/assert_near.ts";
import { quantile } from "../../../support/quantile.ts";
import { SimParty } from "../../../support/rooms/sim_party.ts";

const FAR = { roundTripMs: 150, jitter: 0.2 };

/** A player who sweeps their hands along the floor and draws every frame, keeping what they see. */
async function sweeper(party, quality = FAR, options = {}) {
  const device = await party.join(quality, options);
  const { predictor, seats: [{ slot }] } = device.client;
  const pose = createPose();
  const player = Object.assign(device, { drawing: true, frames: [], handX: 0 });
  party.repeat(() => 1000 / 30, () => {
    player.handX = 960 + 800 * Math.sin(party.clock.now() / 700 + slot * 3);
    placeHands(pose, player.handX, 900 - slot * 200);
    predictor.sendPose(slot, pose, 1000 / 30, device.clock.now());
  });
  party.repeat(() => TICK_MS, () => {
    const view = player.drawing && predictor.view(device.clock.now());
    if (!view) return;
    const { time, stats, events, bodies, balls, confirmed } = view;
    const { joints } = bodies.find(({ mine }) => mine).pose;
    player.frames.push({
      time,
      ...stats,
      confirmedTick: confirmed.tick,
      hits: events.filter(({ kind }) => kind === "hit"),
      handX: (joints[JOINT.l_hand * 2] + joints[JOINT.r_hand * 2]) / 2,
      ballTimes: balls.map(({ time }) => time),
    });
  });
  return player;
}

const leadOver = (party, player) => player.frames.at(-1).time - party.room.state().tick;

describe("a predicting client", () => {
  it("draws each of its hits once, before the server's word of it, and the server makes them all", async () => {
    const party = await SimParty.open(1);
    const player = await sweeper(party);
    await party.clock.advance(20_000);
    const { tick, players: [{ hits }] } = party.room.state();
    const shown = player.frames.flatMap((frame) => frame.hits.map((hit) => ({ ...frame, hit })));
    assert.ok(hits > 10);
    assert.equal(shown.filter(({ hit }) => hit.tick <= tick).length, hits);
    assert.ok(shown.every(({ hit, confirmedTick }) => hit.tick - confirmedTick >= 8));
  });

  it("keeps the lead that its link needs, though its clock drifts and the link changes", async () => {
    const party = await SimParty.open(2);
    const player = await sweeper(party, FAR, { drift: 0.01 });
    for (const roundTripMs of [150, 220, 40]) {
      player.link.quality.roundTripMs = roundTripMs;
      await party.clock.advance(6000);
      assertNear(leadOver(party, player), roundTripMs * 0.6 / TICK_MS + 0.5, 1.7, "the lead");
      assertNear(player.frames.at(-1).roundTripMs, roundTripMs, 20, "the round trip");
    }
    const times = player.frames.slice(60).map(({ time }) => time);
    times.slice(1).forEach((time, n) => assertNear(time - times[n], 1, 0.1, "a frame's length"));
  });

  it("runs each ball's clock at 0.5 to 2 times real time", async () => {
    const party = await SimParty.open(3);
    const [player] = [await sweeper(party), await sweeper(party)];
    await party.clock.advance(10_000);
    const frames = player.frames.slice(180);
    const rates = frames.slice(1).flatMap(({ ballTimes }, n) =>
      ballTimes.map((time, ball) => time - frames[n].ballTimes[ball])
    );
    assertNear(Math.min(...rates), 0.5, 0.001);
    assertNear(Math.max(...rates), 2, 0.001);
  });

  for (const stallMs of [400, 2000]) {
    it(`is right again within a second of a stall of ${stallMs} ms`, async () => {
      const party = await SimParty.open(4);
      const player = await sweeper(party);
      await party.clock.advance(3000);
      const lead = leadOver(party, player);
      player.link.stall(stallMs);
      await party.clock.advance(stallMs + 1000);
      assertNear(leadOver(party, player), lead, 2, "the lead");
      assert.ok(player.frames.at(-1).correction < 3);
      const { players: [{ joints }], tick } = party.room.state();
      const then = player.frames.findLast(({ time }) => time <= tick + 0.5);
      assertNear((joints.l_hand[0] + joints.r_hand[0]) / 2, then.handX, 25, "the hand");
    });
  }

  it("says that it is stalled, and still draws its own hands where they are", async () => {
    const party = await SimParty.open(4);
    const player = await sweeper(party);
    await party.clock.advance(3000);
    assert.equal(player.frames.at(-1).quality, "good");
    player.link.stall(2000);
    await party.clock.advance(1500);
    assert.equal(player.frames.at(-1).quality, "stalled");
    assertNear(player.frames.at(-1).handX, player.handX, 40);
  });

  it("calls a slow link poor", async () => {
    const party = await SimParty.open(4);
    const player = await sweeper(party, { roundTripMs: 450, jitter: 0.2 });
    await party.clock.advance(3000);
    assert.equal(player.frames.at(-1).quality, "poor");
  });

  it("asks for a keyframe when its world and the server's part", async () => {
    const party = await SimParty.open(5);
    const [player, other] = [await sweeper(party), await party.join(FAR, { watcher: true })];
    const sums = [player, other].map((device) => {
      const byTick = new Map();
      device.onSnapshot = () => {
        const { confirmed } = device.client.predictor;
        byTick.set(confirmed.tick, checksum(confirmed));
      };
      return byTick;
    });
    let keyframes = 0;
    player.tamper = (message) => (keyframes += Number(message[0] === KIND.keyframe), message);
    await party.clock.advance(2000);
    assert.equal(keyframes, 0);
    player.client.predictor.confirmed.balls[0].x += 1e-9;
    await party.clock.advance(600);
    assert.equal(keyframes, 1);
    const tick = player.client.predictor.confirmed.tick - 4;
    assert.equal(sums[0].get(tick), sums[1].get(tick));
  });

  it("gets its keyframe though it asks from more than a second behind", async () => {
    const party = await SimParty.open(5);
    const player = await sweeper(party);
    await party.clock.advance(1000);
    player.link.stall(2000);
    await party.clock.advance(1000);
    player.client.predictor.confirmed.balls[0].x += 1;
    await party.clock.advance(2000);
    assertNear(player.client.predictor.confirmed.tick, party.room.state().tick, 10);
  });

  it("neither fast-forwards nor bursts with sparks after drawing nothing for a while", async () => {
    const party = await SimParty.open(6);
    const [player] = [await sweeper(party), await sweeper(party)];
    await party.clock.advance(2000);
    player.drawing = false;
    await party.clock.advance(20_000);
    Object.assign(player, { drawing: true, frames: [] });
    await party.clock.advance(100);
    assert.ok(player.frames.flatMap(({ hits }) => hits).length <= 1);
    assertNear(player.frames[0].time, party.room.state().tick, 4);
  });

  it("shows my hits at once and my friends' truly, where plain snapshots show mine late", async () => {
    const network = { name: "", roundTripsMs: [150] };
    const { viewers, truth, first, last } = await record({ players: 3, network, hits: 100 }, 1);
    const [ours, plain] = ["ours", "plain"].map((kind) =>
      score(viewers.map((viewer) => viewer[kind]), truth, first, last)
    );
    assert.ok(ours.instant >= 0.9 && ours.confirmed >= 0.95, JSON.stringify(ours));
    // A hundred hits are too few for the benchmark's bounds on a 95th percentile.
    assert.ok(ours.ownGap < plain.ownGap / 2, JSON.stringify(ours));
    assert.ok(ours.othersShown >= 0.95 && ours.phantom <= 0.05, JSON.stringify(ours));
    assert.ok(ours.jump <= 20, JSON.stringify(ours));
    // Plain snapshots show every hit of mine, a round trip and its jitter late, and no later.
    const delays = viewers.flatMap(({ plain: { hits, slot } }) =>
      hits.filter((hit) => hit.slot === slot && hit.tick >= first).map(({ delay }) =>
        delay * TICK_MS
      )
    );
    assert.equal(plain.neverShown, 0);
    for (const delay of delays) {
      assertNear(delay, 150 * 1.2 + TICK_MS, 2 * TICK_MS, "a hit's delay");
    }
  });
});

describe("a watcher", () => {
  it("shows a pose within 70 ms of its being sent, at a 10 ms round trip", async () => {
    const delays = [];
    for (let seed = 1; seed <= 4; seed++) delays.push(...await screenDelays(10, seed));
    assert.ok(quantile(delays, 0.95) <= 70, `p95 is ${quantile(delays, 0.95)} ms`);
  });
});
