import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { layOut, toArena } from "../../../../web/render/canvas/layout.ts";

describe("the letterbox", () => {
  it("fits the whole arena, centred, on any canvas", () => {
    const side = fc.integer({ min: 120, max: 4000 });
    const ratio = fc.constantFrom(1, 1.25, 2, 3);
    const sharpness = fc.constantFrom(1, 0.42);
    const fits = fc.property(side, side, ratio, sharpness, (...screen) => {
      const { width, height, left, top, pixelsPerUnit } = layOut(...screen);
      assert.ok(Math.abs(left * 2 + 1920 * pixelsPerUnit - width) <= 1.001);
      assert.ok(Math.abs(top * 2 + 1080 * pixelsPerUnit - height) <= 1.001);
      assert.equal(Math.abs(Math.min(left, top)), 0);
    });
    fc.assert(fits, { seed: 1 });
  });

  it("has just the screen's pixels at full sharpness, so that it is not resampled", () => {
    for (const ratio of [1, 2]) {
      const { width, height } = layOut(787, 390, ratio, 1);
      assert.deepEqual([width, height], [787 * ratio, 390 * ratio]);
    }
  });

  it("draws no more than 1920 by 1080 on a 4K screen", () => {
    const { width, height } = layOut(3840, 2160, 2, 1);
    assert.deepEqual([width, height], [1920, 1080]);
  });

  it("never blurs a small arena below its CSS pixels, however slow the device", () => {
    for (const ratio of [1, 3]) assert.ok(layOut(390, 219, ratio, 1 / 3).width >= 390);
    assert.equal(layOut(1920, 1080, 1, 1 / 3).width, 640);
  });

  it("enlarges small type on an upright phone, and not on a TV", () => {
    assert.equal(layOut(390, 844, 3, 1).zoom, 2);
    assert.equal(layOut(1920, 1080, 1, 1).zoom, 1);
  });

  it("survives a canvas that is hidden and has no size", () => {
    assert.ok(Object.values(layOut(0, 0, 1, 1)).every(Number.isFinite));
  });

  it("maps a touch through the bars to the arena", () => {
    const box = { left: 10, top: 20, width: 480, height: 870 };
    assert.deepEqual(toArena(box, 10, 320), { x: 0, y: 0 });
    assert.deepEqual(toArena(box, 490, 590), { x: 1920, y: 1080 });
  });
});
