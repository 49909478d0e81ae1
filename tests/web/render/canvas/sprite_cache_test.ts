import { after, before, describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { SpriteCache } from "../../../../web/render/canvas/sprite_cache.ts";

class BlankCanvas {
  getContext() {
    return { canvas: this, setTransform() {} };
  }
}

function countedSprite() {
  return {
    width: 100,
    height: 50,
    paintings: 0,
    paint() {
      this.paintings++;
    },
  };
}

describe("the sprite cache", () => {
  const real = globalThis.OffscreenCanvas;
  before(() => void Object.assign(globalThis, { OffscreenCanvas: BlankCanvas }));
  after(() => void Object.assign(globalThis, { OffscreenCanvas: real }));

  it("paints a steady size once, pixel for pixel", () => {
    const [cache, sprite] = [new SpriteCache(0.5), countedSprite()];
    for (let frame = 0; frame < 100; frame++) cache.exact(sprite, 2);
    assert.equal(cache.exact(sprite, 2)?.width, 100);
    assert.equal(sprite.paintings, 1);
  });

  it("paints only a few sizes of a sprite that pulses for ever", () => {
    const [cache, sprite] = [new SpriteCache(1), countedSprite()];
    for (let frame = 0; frame < 6000; frame++) cache.exact(sprite, 1 + frame % 30 / 100);
    assert.ok(sprite.paintings <= 6);
  });
});
