import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { createPose, setJoint } from "../../../shared/body/pose.ts";
import { Bot } from "../../../shared/bots/bot.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { createBall } from "../../../shared/physics/ball.ts";
import { createCollider } from "../../../shared/physics/collider.ts";
import { decodeKeyframe, encodeKeyframe } from "../../../shared/protocol/snapshot/snapshot.ts";
import { copyData, copyState } from "../../../shared/world/copy.ts";
import { createWorld, createWorldState } from "../../../shared/world/world.ts";
import { gameIn, stepGame } from "../../support/world/games.ts";
import { playLongScenes } from "../../support/world/long_scene.ts";
import { assertPlain } from "../../support/world/plain_data.ts";
import { playRound } from "../../support/world/play_round.ts";
import { givePose, play, playing } from "../../support/world/scenes.ts";

/** Everything in a world but its bodies. -0 and 0 are one, as they are in the step. */
const stateOf = (world) => JSON.stringify({ ...world, bodies: 0, rigs: 0, events: 0 });

describe("the step", () => {
  it("gives the same bits for the same seed, and others for another", () => {
    const scenes = playLongScenes(900);
    assert.deepEqual(playLongScenes(900), scenes);
    playLongScenes(900, 2).forEach(({ hash }, game) => assert.notEqual(hash, scenes[game].hash));
  });

  for (const { id, name } of GAMES) {
    it(`goes on identically from a snapshot taken in mid-round of ${name}`, () => {
      const { world } = playRound({ game: id, players: 4, onTick: ({ tick }) => tick === 700 });
      const bots = world.players.map(({ slot }) => new Bot(slot, 2));
      let events = 0;
      for (let again = 0; again < 6; again++) {
        const twin = createWorld(0);
        copyState(twin, decodeKeyframe(encodeKeyframe(world), twin.bodies));
        for (let tick = 0; tick < 150; tick++) {
          for (const [slot, bot] of tick % 2 ? [] : bots.entries()) {
            const pose = bot.pose(world, gameIn(world));
            for (const each of [world, twin]) givePose(each, slot, pose);
          }
          for (const each of [world, twin]) stepGame(each);
          assert.equal(JSON.stringify(twin.events), JSON.stringify(world.events));
          events += world.events.length;
        }
        assert.equal(stateOf(twin), stateOf(world));
      }
      assert.ok(events > 0);
    });

    it(`makes no number that is not finite in ${name}, whatever the poses`, () => {
      const place = fc.oneof(fc.constant(0), fc.integer({ min: -60, max: 60 }), fc.integer());
      const joints = fc.array(fc.tuple(fc.nat(24), place, place), { maxLength: 30 });
      const poses = fc.array(fc.tuple(joints, fc.nat(3), fc.nat(20)), { minLength: 10 });
      fc.assert(
        fc.property(fc.nat(), poses, (seed, poses) => {
          const world = playing(id, 2, seed);
          play(world, 150);
          poses.forEach(([joints, grip, duration], count) => {
            const pose = { ...createPose(), grip };
            const { x, y } = world.balls[0] ?? world.colliders[0] ?? { x: 900, y: 700 };
            for (const [joint, dx, dy] of joints) setJoint(pose, joint, x + dx, y + dy);
            givePose(world, count % 2, pose, duration);
            assertPlain(play(world, 2), "events");
            assertPlain({ ...world, bodies: 0, rigs: 0 }, "world");
          });
        }),
        { seed: 1, numRuns: 15 },
      );
    });
  }
});

describe("a copy of a state", () => {
  it("has every field of a ball, a collider and a player, and shares nothing", () => {
    const changed = (blank) =>
      Object.fromEntries(
        Object.entries(blank).map(([key, value], n) => [
          key,
          Array.isArray(value) ? [n] : typeof value === "boolean" ? !value : value + n + 1,
        ]),
      );
    const source = createWorldState(0);
    Object.assign(source, changed(source), {
      round: changed(source.round),
      state: { list: [{ a: 1 }] },
    });
    source.balls = [changed(createBall({}))];
    source.colliders = [changed(createCollider({}))];
    source.players = [changed(playing("classic", 1).players[0])];
    const expected = structuredClone(source);
    const target = createWorldState(0);
    copyState(target, source);
    source.balls[0].touchedAt[0]++;
    source.colliders[0].inside[0]++;
    source.state.list[0].a++;
    assert.deepEqual(target, expected);
  });

  it("keeps nothing of what it is written over", () => {
    const data = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(null, 1, "a", true),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
      ),
    })).value;
    fc.assert(
      fc.property(data, data, (old, source) => assert.deepEqual(copyData(old, source), source)),
      { seed: 1, numRuns: 300 },
    );
  });
});
