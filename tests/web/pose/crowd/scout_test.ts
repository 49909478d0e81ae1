import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { Crowd } from "../../../../web/pose/crowd/crowd.ts";
import {
  type Extra,
  PICTURE,
  play,
  SimulatedEyes,
  someone,
} from "../../../support/camera/simulated_eyes.ts";

const calling = (person: Extra): Extra => ({ ...person, left: [160, 175] });
const turned = (person: Extra): Extra => ({ ...person, backTurned: true });
const [red, blue, green] = [someone("red", 320), someone("blue", 110), someone("green", 530)];

describe("walking in", () => {
  it("gives a place to someone who faces the camera with a hand up, within three seconds", async () => {
    const game = await play(1, 8, (t) => t < 2 ? [red] : [red, t < 5 ? calling(blue) : blue]);
    assert.deepEqual(game.lineUps(0, 2), ["red"]);
    assert.deepEqual(game.lineUps(5), ["red,blue"]);
  });

  it("gives none to an onlooker, to a raised hand with its back turned, or to a brief wave", async () => {
    const others = [
      () => blue,
      () => turned(calling(blue)),
      (t: number) => t % 0.9 < 0.3 ? calling(blue) : blue,
    ];
    for (const other of others) {
      assert.deepEqual((await play(1, 20, (t) => t < 1 ? [red] : [red, other(t)])).lineUps(), [
        "red",
      ]);
    }
  });

  it("looks past someone on the sofa, whom the model sees first", async () => {
    const game = await play(1, 8, (t) => t < 1 ? [red] : [green, red, calling(blue)]);
    assert.deepEqual(game.lineUps(6), ["red,blue"]);
  });

  it("gives two who left their own places again, in whichever order they return", async () => {
    const game = await play(3, 30, (t, crowd) => {
      if (t === 10) crowd.setPeople([1]);
      if (t < 3) return [red, blue, green];
      return [red, ...t > 12 ? [calling({ ...blue, x: 530 })] : []]
        .concat(t > 20 ? [calling({ ...green, x: 110 })] : []);
    });
    assert.deepEqual(game.lineUps(0, 3), ["green,red,blue"]);
    assert.deepEqual(game.lineUps(16, 20), [",red,blue"]);
    assert.deepEqual(game.lineUps(26), ["green,red,blue"]);
  });

  it("keeps the place and so the name of one who has gone from a newcomer", async () => {
    const game = await play(2, 16, (t) => {
      if (t < 3) return [red, blue];
      return t < 9 ? [red] : [red, t < 12 ? green : calling(green)];
    });
    assert.deepEqual(game.lineUps(4, 12), ["red,"]);
    assert.deepEqual(game.lineUps(15), ["red,,green"]);
  });

  it("gives a child who comes back to an empty room its own place, not its parent's", async () => {
    const game = await play(2, 22, (t, crowd) => {
      if (t === 10) crowd.setPeople([0]);
      return t < 3 ? [red, blue] : t < 12 ? [red] : t < 20 ? [] : [blue];
    });
    assert.deepEqual(game.lineUps(21), [",blue"]);
  });

  it("lets go of someone for whom the room has no seat", async () => {
    const game = await play(1, 10, (t, crowd) => {
      if (t === 5) crowd.setPeople([0]);
      return t < 1 ? [red] : [red, t < 4.5 ? calling(blue) : blue];
    });
    assert.deepEqual([game.lineUps(4, 5), game.lineUps(5)], [["red,blue"], ["red"]]);
  });

  it("takes the skeleton back from a bystander whose back is turned", async () => {
    const scene = (t: number) => [t < 2 ? green : turned(green), ...t > 5 ? [calling(red)] : []];
    const game = await play(1, 10, scene);
    assert.deepEqual([game.lineUps(), game.lineUps(8)], [["green", "red"], ["red"]]);
  });

  it("leaves the skeleton with a player of long standing who turns round", async () => {
    const scene = (t: number) => [t < 25 ? red : turned(red), ...t > 28 ? [calling(blue)] : []];
    assert.deepEqual((await play(1, 33, scene)).lineUps(), ["red", "red,blue"]);
  });

  it("costs under a tenth of the poses, on any device and however many look on", async () => {
    /** The model takes the newest of 30 frames a second as soon as it is free. */
    const posesInAMinute = async (lookMs: number, onlookers: Extra[], count: number) => {
      const crowd = new Crowd(1);
      const eyes = Object.assign(new SimulatedEyes(), { lookMs, count, people: [red] });
      let poses = 0;
      for (; eyes.clockMs < 60_000; poses++) {
        const frame = Math.floor(eyes.clockMs * 0.03 + 1e-6);
        await crowd.update(eyes, PICTURE, frame / 0.03);
        eyes.people = [...onlookers, red];
        eyes.clockMs = Math.max(eyes.clockMs, (frame + 1) / 0.03);
      }
      return poses;
    };
    for (const lookMs of [5, 15, 30, 45, 100]) {
      for (const onlookers of [[], [blue], [blue, green]]) {
        const share = await posesInAMinute(lookMs, onlookers, 2) /
          await posesInAMinute(lookMs, onlookers, 1);
        assert.ok(share > 0.9, `${share} at ${lookMs} ms with ${onlookers.length} onlookers`);
      }
    }
  });
});
