import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { Crowd } from "../../../../web/pose/crowd/crowd.ts";
import type { Colour, Eyes, View } from "../../../../web/pose/crowd/eyes.ts";
import type { DrawnPerson } from "../../../../web/pose/drawn/person.ts";
import { distance, middleOf, type Point, type Rect } from "../../../../web/pose/landmarks.ts";
import { ARMS_DOWN, landmarksOf } from "../../../support/drawn_landmarks.ts";

const PICTURE = { width: 640, height: 480 };
const FPS = 15;
const TOPS: Record<string, Colour> = {
  red: [200, 60, 50],
  blue: [50, 120, 200],
  green: [60, 150, 70],
  yellow: [215, 170, 30],
};

function someone(shirt: string, x: number, span = 300, y = 170): DrawnPerson {
  return { shirt, x, y, span, ...ARMS_DOWN };
}

function holds({ x, y, width, height }: Rect, point: Point) {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/**
 * Landmarkers with the real one's habits: each keeps to whoever is nearest to where it last looked,
 * sees nobody who is covered or tiny, and otherwise takes the first person in the list.
 */
class SimulatedEyes implements Eyes {
  /** Those later in the list stand in front. */
  people: DrawnPerson[] = [];
  looks = 0;
  #last: (Point | undefined)[] = [];

  look(eye: number, { window, hidden }: View) {
    this.looks++;
    const visible = this.people.filter((person, index) => {
      const [nose] = landmarksOf(person);
      return holds(window, nose) && !hidden.some((box) => holds(box, nose)) &&
        !this.people.slice(index + 1).some((front) => distance(front, person) < 0.1 * front.span);
    });
    const last = this.#last[eye];
    const found = last
      ? visible.filter((person) => distance(person, last) < 0.3 * person.span)
        .sort((a, b) => distance(a, last) - distance(b, last))[0]
      : visible.find(({ span }) => span > 0.2 * window.width);
    this.#last[eye] = found;
    if (!found) return null;
    // The model sees furniture as someone who stands side-on.
    return landmarksOf(found).map((point) =>
      found.shirt === "lamp" ? { ...point, x: found.x } : point
    );
  }

  forget(eye: number) {
    this.looks++;
    this.#last[eye] = undefined;
  }

  colourAt(point: Point): Colour {
    const wearer = this.people.findLast(({ x, y, span }) =>
      holds({ x: x - 0.12 * span, y, width: 0.24 * span, height: 0.3 * span }, point)
    );
    return TOPS[wearer?.shirt ?? ""] ?? [210, 210, 200];
  }
}

/** For each frame, whom each player's skeleton is on. */
function play(players: number, seconds: number, scene: (seconds: number) => DrawnPerson[]) {
  const crowd = new Crowd(players);
  const eyes = new SimulatedEyes();
  const frames = Array.from({ length: seconds * FPS }, (_, frame) => {
    eyes.people = scene(frame / FPS);
    eyes.looks = 0;
    const who = crowd.update(eyes, PICTURE, 1000 * frame / FPS).map((sighting) => {
      const chest = sighting && middleOf(sighting.landmarks, "shoulder");
      return chest && eyes.people.findLast((person) => distance(person, chest) < 1e-6)!.shirt;
    });
    return { who, looks: eyes.looks };
  });
  const from = (start: number, end = seconds) => frames.slice(start * FPS, end * FPS);
  return {
    /** The different line-ups between two times. */
    lineUps: (
      start = 0,
      end = seconds,
    ) => [...new Set(from(start, end).map(({ who }) => who.join()))],
    looksPerFrame: (start = 0) =>
      from(start).reduce((sum, { looks }) => sum + looks, 0) / from(start).length,
  };
}

describe("who is who", () => {
  it("gives a lone place to the largest, most central person, and keeps them", () => {
    const scene = (t: number) => [
      someone("blue", 90, 200),
      someone("red", 330, 300),
      someone("green", 560, 240 + 60 * t),
    ];
    assert.deepEqual(play(1, 4, scene).lineUps(), ["red"]);
  });

  it("costs one look a frame for each player who is there", () => {
    assert.equal(play(1, 2, () => [someone("red", 320)]).looksPerFrame(1), 1);
    assert.ok(play(2, 4, () => [someone("red", 320)]).looksPerFrame(2) < 1.3);
  });

  it("orders four from the screen's left, which is the picture's right", () => {
    const four = () =>
      ["green", "red", "yellow", "blue"].map((top, n) =>
        someone(top, [260, 560, 110, 410][n], 220)
      );
    assert.deepEqual(play(4, 1, four).lineUps(), ["red,blue,green,yellow"]);
  });

  it("finds a player again who has become too small to be found in the whole picture", () => {
    const game = play(
      1,
      4,
      (t) => t > 2.5 && t < 3 ? [] : [someone("red", 320, Math.max(110, 150 - 30 * t))],
    );
    assert.deepEqual(game.lineUps(3), ["red"]);
  });

  it("leaves a lamp that it took for a person once a player comes in", () => {
    const game = play(1, 5, (t) => [someone("lamp", 300), ...t > 2 ? [someone("red", 480)] : []]);
    assert.deepEqual(game.lineUps(), ["lamp", "red"]);
    assert.deepEqual(game.lineUps(4), ["red"]);
  });

  it("leaves two who cross with their own skeletons", () => {
    const game = play(
      2,
      4,
      (t) => [someone("blue", 140 + 90 * t), someone("red", 500 - 90 * t, 320)],
    );
    assert.deepEqual(game.lineUps(), ["red,blue", "red,"]);
    assert.deepEqual(game.lineUps(3), ["red,blue"]);
  });

  it("tells two who are dressed alike apart by the way that they were walking", () => {
    TOPS.twin = TOPS.red;
    const game = play(2, 4, (t) => [someone("twin", 140 + 90 * t), someone("red", 500 - 90 * t)]);
    assert.deepEqual(game.lineUps(3), ["red,twin"]);
  });

  it("leaves two who meet and turn back with their own skeletons", () => {
    const game = play(2, 4, (t) => {
      const apart = 90 * Math.abs(t - 2);
      return [someone("blue", 320 - apart), someone("red", 320 + apart)];
    });
    assert.deepEqual(game.lineUps(3), ["red,blue"]);
  });

  it("gives nothing to someone who walks behind the player, or in front", () => {
    const player = someone("red", 320);
    const walker = (t: number) => t > 1 ? [someone("blue", 150 * (t - 1))] : [];
    assert.deepEqual(play(1, 5, (t) => [...walker(t), player]).lineUps(), ["red"]);
    const inFront = play(1, 5, (t) => [player, ...walker(t)]);
    // The walker covers the player from 2.9 to 3.4 s, and is where the player is.
    assert.deepEqual(inFront.lineUps(0, 2.9), ["red"]);
    assert.deepEqual(inFront.lineUps(3.5), ["red"]);
  });

  it("keeps the place of a player who ducks out of sight while someone passes", () => {
    const game = play(1, 8, (t) => [
      ...(t > 2 ? [someone("blue", 100 * (t - 2))] : []),
      ...(t < 3 || t >= 7 ? [someone("red", 320)] : []),
    ]);
    assert.deepEqual(game.lineUps(), ["red", ""]);
    assert.deepEqual(game.lineUps(7), ["red"]);
  });

  it("gives the place to the next person once its player has walked out", () => {
    const game = play(
      1,
      7,
      (t) => t < 3 ? [someone("red", 320 + 105 * t)] : t > 5 ? [someone("blue", 300)] : [],
    );
    assert.deepEqual(game.lineUps(), ["red", "", "blue"]);
    assert.deepEqual(game.lineUps(6), ["blue"]);
  });

  it("keeps a player whose top changes colour, as when a lamp is lit", () => {
    const game = play(1, 8, (t) => [someone(t < 2 ? "red" : "green", 320)]);
    assert.deepEqual(game.lineUps(4), ["green"]);
  });
});
