import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { Governor } from "../../../../web/render/canvas/governor.ts";
import { assertNear } from "../../../support/assert_near.ts";

/** Milliseconds that a frame takes to draw, by its sharpness and its number. */
type Cost = (sharpness: number, frame: number) => number;

/** A governed screen on a fake clock. A frame that overruns waits for the refresh after. */
class Screen {
  readonly governor = new Governor();
  #nowMs = 0;

  constructor(public hertz = 60) {}

  /** Gives the frames a second, their different intervals, and the changes of resolution. */
  run(seconds: number, cost: Cost, rests = false) {
    const { governor } = this;
    const times: number[] = [];
    let changes = 0;
    for (const endMs = this.#nowMs + seconds * 1000; this.#nowMs < endMs;) {
      const { sharpness } = governor;
      const isDrawn = governor.isDue(this.#nowMs, rests);
      if (isDrawn) times.push(this.#nowMs);
      if (governor.sharpness !== sharpness) changes++;
      const tookMs = isDrawn ? cost(governor.sharpness, times.length) : 1;
      this.#nowMs += Math.ceil(tookMs * this.hertz / 1000) * 1000 / this.hertz;
    }
    const intervals = new Set(times.slice(2).map((ms, at) => Math.round(ms - times[at + 1])));
    return { rate: times.length / seconds, intervals: [...intervals], changes };
  }
}

const quick: Cost = () => 5;

describe("the governor of drawing", () => {
  it("draws everything in every refresh on a quick device, and over a hidden tab's gaps", () => {
    for (const hertz of [60, 120]) {
      const screen = new Screen(hertz);
      assertNear(screen.run(30, quick).rate, hertz, 0.1);
      assert.equal(screen.run(30, () => 1000).changes, 0);
      assert.deepEqual([screen.governor.sharpness, screen.governor.isFrugal], [1, false]);
    }
  });

  it("gives up resolution before rate", () => {
    const screen = new Screen();
    const cost: Cost = (sharpness) => 40 * sharpness ** 2;
    screen.run(3, cost);
    assert.deepEqual(screen.run(5, cost).intervals, [17]);
    assert.deepEqual([screen.governor.sharpness, screen.governor.isFrugal], [0.5, true]);
  });

  it("draws an even 30 a second where no picture keeps 60, at the sharpest that allows it", () => {
    const screen = new Screen();
    const cost: Cost = (sharpness, frame) => (frame % 3 ? 18 : 10) + 30 * sharpness ** 2;
    screen.run(5, cost);
    assert.deepEqual(screen.run(5, cost).intervals, [33]);
    assert.equal(screen.governor.sharpness, 0.5);
  });

  it("goes below half the resolution only to keep 30 a second", () => {
    const screen = new Screen();
    const cost: Cost = (sharpness) => 15 + 50 * sharpness;
    screen.run(7, cost);
    assert.deepEqual(screen.run(5, cost).intervals, [33]);
    assert.equal(screen.governor.sharpness, 1 / 3);
  });

  it("draws less as a phone heats up, and everything again once it has cooled", () => {
    const screen = new Screen();
    const slowedBy = (times: number): Cost => (sharpness) => times * (4 + 8 * sharpness ** 2);
    screen.run(10, slowedBy(1));
    screen.run(6, slowedBy(5));
    assert.deepEqual(screen.run(5, slowedBy(5)).intervals, [33]);
    screen.run(180, slowedBy(1));
    assert.deepEqual(screen.run(5, slowedBy(1)).intervals, [17]);
    assert.equal(screen.governor.sharpness, 1);
  });

  it("does not flicker on a device that is only just too slow", () => {
    const screen = new Screen();
    const cost: Cost = (sharpness) => sharpness === 1 ? 18 : 12;
    screen.run(300, cost);
    assert.ok(screen.run(300, cost).changes <= 2);
  });

  it("keeps the full picture under a battery saver, and the full rate after it", () => {
    const screen = new Screen(30);
    screen.run(5, quick);
    assert.equal(screen.governor.sharpness, 1);
    assert.equal(screen.run(300, quick).changes, 0);
    screen.hertz = 60;
    screen.run(5, quick);
    assert.deepEqual(screen.run(5, quick).intervals, [17]);
  });

  it("rests at 30 a second on any screen, with the full picture, and wakes at once", () => {
    for (const hertz of [60, 90, 120]) {
      const screen = new Screen(hertz);
      assertNear(screen.run(30, quick, true).rate, 30, 0.2);
      assert.equal(screen.governor.sharpness, 1);
      assertNear(screen.run(1, quick).rate, hertz, 1);
    }
  });
});
