import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Rounds } from "../../../server/rooms/match/rounds.ts";
import { createRecord } from "../../../server/rooms/new_record.ts";
import { decodeRecord, encodeRecord } from "../../../server/store/record.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { Bot } from "../../../shared/bots/bot.ts";
import { awardFor } from "../../../shared/kit/awards.ts";
import { poseOf } from "../../../shared/kit/poses.ts";
import { emit } from "../../../shared/physics/scene.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { KIND } from "../../../shared/protocol/kinds.ts";
import { giveAwards } from "../../../shared/world/awards.ts";
import { checksum } from "../../../shared/world/checksum.ts";
import { copyState } from "../../../shared/world/copy.ts";
import { startRound } from "../../../shared/world/round.ts";
import { step } from "../../../shared/world/step.ts";
import { count, createWorld, createWorldState, laneOf } from "../../../shared/world/world.ts";
import { PoseHold } from "../../../web/session/pose_hold.ts";
import { givePose, hands } from "../../support/world/scenes.ts";
import { tinyGame, tinyRoom, tinyWorld } from "../../support/world/tiny_game.ts";

describe("a game's own state", () => {
  const counter = tinyGame({ start: () => ({ ticks: 0 }), judge: (_, state) => state.ticks++ });

  it("is mended on a page where it has drifted, though there is no ball", async () => {
    const { clock, world, join } = tinyRoom(counter);
    const { predictor } = join(0);
    await clock.advance(1000);
    world.state.ticks += 500;
    await clock.advance(1000);
    assert.equal(predictor.confirmed.state.ticks, predictor.confirmed.tick + 500);
  });

  it("changes the checksum by any value or grouping, and not by a trip through JSON", () => {
    const sumOf = (state) => checksum({ ...createWorldState(1), state });
    const states = [[[1], [2]], [[1, 2], []], [1, 2], ["a"], ["b"], [true], [false], [null], []];
    assert.equal(new Set(states.map(sumOf)).size, states.length);
    const state = { gaps: Object.assign([], { 2: -0 }), text: "水" };
    assert.equal(sumOf(JSON.parse(JSON.stringify(state))), sumOf(state));
  });
});

describe("a body, as the rules see it", () => {
  const watcher = tinyGame({
    start: () => ({ source: "absent", x: 0 }),
    judge(world, state) {
      const pose = poseOf(world, 0);
      state.source = pose?.source ?? "absent";
      state.x = pose?.joints[JOINT.l_hand * 2] ?? 0;
    },
  });

  it("is where it has got to in this tick", () => {
    const world = tinyWorld(watcher);
    givePose(world, 0, hands(500, 500), 1);
    step(world, watcher);
    const from = world.state.x;
    givePose(world, 0, hands(600, 500), 4);
    step(world, watcher);
    assert.equal(world.state.x - from, 25);
  });

  it("is measured, then held over a stall of the link, then absent", () => {
    const world = tinyWorld(watcher);
    givePose(world, 0, hands(500, 500));
    const sources = Array.from({ length: 30 }, () => (step(world, watcher), world.state.source));
    assert.deepEqual([...new Set(sources)], ["measured", "held", "absent"]);
  });

  it("is held on every machine while a stalled tracker's pose is repeated", async () => {
    const { clock, world, join, everyTick } = tinyRoom(watcher);
    const [own, friend] = [join(0), join(1)];
    const hold = new PoseHold();
    let isStalled = false;
    everyTick(() => {
      const pose = isStalled ? hold.due(clock.now()) : hands(500, 500);
      if (!isStalled) hold.keep(pose, clock.now());
      if (pose) own.predictor.sendPose(0, pose, isStalled ? 170 : TICK_MS, clock.now());
    });
    const sources = () =>
      [world, own.predictor.confirmed, friend.predictor.confirmed].map(({ state }) => state.source);
    await clock.advance(2000);
    assert.deepEqual(sources(), ["measured", "measured", "measured"]);
    isStalled = true;
    await clock.advance(700);
    assert.deepEqual(sources(), ["held", "held", "held"]);
  });

  it("is extrapolated on a friend's page, which runs ahead of it", async () => {
    const { clock, join, everyTick } = tinyRoom(watcher);
    const players = [join(0), join(1)];
    everyTick(() =>
      players.forEach(({ predictor }, slot) =>
        predictor.sendPose(slot, hands(500, 500), TICK_MS, clock.now())
      )
    );
    await clock.advance(2000);
    const sources = players.map(({ predictor }) => predictor.view(clock.now()).world.state.source);
    assert.deepEqual(sources, ["measured", "extrapolated"]);
  });
});

describe("an event that no ball carries", () => {
  const bell = tinyGame({
    start: () => ({ rung: false }),
    judge(world, state) {
      if (state.rung || !(poseOf(world, 0)?.joints[JOINT.l_hand * 2 + 1] < 300)) return;
      state.rung = true;
      emit(world, "ring", { slot: 0 });
    },
  });

  it("is shown once to everyone, and at once to whoever caused it", async () => {
    const { clock, join, everyTick } = tinyRoom(bell);
    const delays = [[], []];
    [join(0), join(1)].forEach(({ predictor }, slot) =>
      everyTick(() => {
        const now = clock.now();
        predictor.sendPose(slot, hands(500, now < 2000 ? 320 : 250), TICK_MS, now);
        for (const _ of predictor.view(now)?.events ?? []) delays[slot].push(now - 2000);
      })
    );
    await clock.advance(3000);
    assert.deepEqual(delays.map(({ length }) => length), [1, 1]);
    assert.ok(delays[0][0] < 4 * TICK_MS && delays[1][0] >= 200, `${delays}`);
  });
});

describe("a bot", () => {
  it("takes a whole posture: a crouch, with one hand up and one out", () => {
    const game = tinyGame({
      aim(world, _, slot) {
        const { centre, shoulderY } = laneOf(world, slot);
        const [x, y] = [centre + 60, shoulderY + 100];
        return { chest: { x, y }, left: { x: x - 90, y: y - 200 }, right: { x: x + 280, y } };
      },
    });
    const world = tinyWorld(game);
    const bot = new Bot(0, 1);
    while (world.tick < 90) {
      if (world.tick % 2 === 0) givePose(world, 0, bot.pose(world, game));
      step(world, game);
    }
    const { joints } = poseOf(world, 0);
    const { chest, left, right } = game.aim(world, null, 0);
    const wanted = [[JOINT.spine_shoulder, chest], [JOINT.l_hand, left], [JOINT.r_hand, right]];
    for (const [joint, { x, y }] of wanted) {
      assert.ok(Math.hypot(joints[joint * 2] - x, joints[joint * 2 + 1] - y) < 35, `${joint}`);
    }
  });
});

describe("a game's own tally", () => {
  it("survives a rewind, and earns the game's own award", () => {
    const game = tinyGame({
      awards: [awardFor("claps", "thunder")],
      judge: (world) => count(world, 1, "claps", 2),
    });
    const world = tinyWorld(game);
    const saved = createWorldState(0);
    while (world.tick < 70) {
      givePose(world, 1, hands(300 + world.tick * 10, 500), 1);
      step(world, game);
      if (world.tick === 60) copyState(saved, world);
    }
    copyState(world, saved);
    assert.deepEqual(giveAwards(world.players, game.awards), [
      undefined,
      { award: "thunder", amount: 120 },
    ]);
  });
});

describe("a round's configuration", () => {
  // Under the id of a real game that checks no config, so that a record can hold it.
  const game = tinyGame({
    id: "rally",
    readConfig(config = { words: ["usual"] }) {
      if (!Array.isArray(config.words)) throw new TypeError("Cannot read the words: not a list");
      return config;
    },
    judge: (world) => world.round.score += world.config.words.length,
  });
  const carrying = (messages, word) =>
    messages.filter((bytes) => new TextDecoder().decode(bytes).includes(word));

  it("is checked by the game, which has a default", () => {
    assert.deepEqual(tinyWorld(game).config, { words: ["usual"] });
    assert.throws(() => tinyWorld(game, { words: 3 }), /not a list/);
  });

  it("is shared by copies of the state, not copied", () => {
    const world = tinyWorld(game);
    const copy = createWorldState(0);
    copyState(copy, world);
    assert.equal(copy.config, world.config);
  });

  it("is sent once a round, and once to a latecomer, however often the state is", async () => {
    const { clock, world, replicator, join } = tinyRoom(game);
    const early = join(0);
    await clock.advance(500);
    startRound(world, game, world.round, 0, { words: ["aardvark", "zebu"] });
    replicator.changed();
    await clock.advance(500);
    const late = join(1);
    for (let change = 0; change < 3; change++) {
      replicator.changed();
      await clock.advance(500);
    }
    for (const { predictor, received } of [early, late]) {
      assert.equal(carrying(received, "aardvark").length, 1);
      assert.equal(received.filter(([kind]) => kind === KIND.keyframe).length, 1);
      assert.deepEqual(predictor.confirmed.config.words, ["aardvark", "zebu"]);
    }
  });

  it("is stored with the room, and is there again after a restart", async () => {
    const { record } = await createRecord({ code: "KQRT", mode: "rally" });
    record.configs.rally = { words: ["aardvark"] };
    const hooks = { beforeStart() {}, worldChanged() {}, viewChanged() {}, save() {} };
    new Rounds(record, createWorld(1), [game], hooks).start();
    const world = createWorld(2);
    new Rounds(decodeRecord(encodeRecord(record)), world, [game], hooks).recover();
    assert.deepEqual([world.phase, world.config], ["paused", { words: ["aardvark"] }]);
  });
});
