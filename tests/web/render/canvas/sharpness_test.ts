import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { Sharpness } from "../../../../web/render/canvas/sharpness.ts";

/** Runs a device whose frames take `frameMs(sharpness)`, and counts changes of resolution. */
function run(sharpness: Sharpness, seconds: number, frameMs: (value: number) => number) {
  let changes = 0;
  for (let ms = 0; ms < seconds * 1000; ms += frameMs(sharpness.value)) {
    if (sharpness.observe(frameMs(sharpness.value))) changes++;
  }
  return changes;
}

describe("the canvas's resolution", () => {
  it("stays full at 60 frames a second, and over a hidden tab's gaps", () => {
    const sharpness = new Sharpness();
    assert.equal(run(sharpness, 30, () => 16.7) + run(sharpness, 30, () => 1000), 0);
  });

  it("drops on a slow device, and comes back when it recovers", () => {
    const sharpness = new Sharpness();
    run(sharpness, 4, () => 50);
    assert.ok(sharpness.value < 0.7);
    run(sharpness, 120, () => 16.7);
    assert.equal(sharpness.value, 1);
  });

  it("does not flicker on a device that is only just too slow", () => {
    const sharpness = new Sharpness();
    const frameMs = (value: number) => value === 1 ? 33 : 16.7;
    run(sharpness, 300, frameMs);
    assert.ok(run(sharpness, 300, frameMs) <= 2);
  });

  it("is full again on a screen that a battery saver holds at 30 frames a second", () => {
    const sharpness = new Sharpness();
    run(sharpness, 60, () => 33.3);
    assert.equal(sharpness.value, 1);
    assert.equal(run(sharpness, 300, () => 33.3), 0);
  });
});
