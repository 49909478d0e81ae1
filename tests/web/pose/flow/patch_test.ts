import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { followPatch, type Pixels } from "../../../../web/pose/flow/patch.ts";
import { distance, type Point } from "../../../../web/pose/landmarks.ts";

const HAND = { x: 40, y: 30 };
const SEARCH = { centre: HAND, radius: 7, guess: { x: 0, y: 0 }, reach: 14 };

/** A disc of skin, if there is one, before a bookshelf that stands still. */
function picture(hand?: Point): Pixels {
  const [width, height] = [80, 60];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const book = 70 + 40 * Math.sin(1.1 * x) * Math.cos(0.4 * y);
    const cover = hand ? Math.min(1, Math.max(0, 6 - distance(hand, { x, y }))) : 0;
    data.set([224, 172, 138].map((skin) => book + (skin - book) * cover), 4 * at);
  }
  return { width, height, data };
}

describe("a patch", () => {
  it("follows a hand and not the shelf behind it, to a fraction of a pixel", () => {
    for (const move of [[0, 0], [0.5, 0], [3, -2], [-7.4, 5.5], [12, 1]]) {
      const [x, y] = move;
      const found = followPatch(picture(HAND), picture({ x: HAND.x + x, y: HAND.y + y }), SEARCH);
      assert.ok(found && distance(found, { x, y }) < 0.5, `${move}: ${JSON.stringify(found)}`);
    }
  });

  it("finds a hand beyond its reach only where that move was expected", () => {
    const [before, after] = [picture(HAND), picture({ x: HAND.x + 28, y: HAND.y })];
    assert.equal(followPatch(before, after, SEARCH), null);
    const found = followPatch(before, after, { ...SEARCH, guess: { x: 22, y: 0 } });
    assert.equal(Math.round(found!.x), 28);
  });

  it("gives nothing for a hand that has gone, or is cut off by the picture's edge", () => {
    assert.equal(followPatch(picture(HAND), picture(), SEARCH), null);
    for (const centre of [{ x: 2, y: 30 }, { x: 40, y: 58 }, { x: -50, y: 900 }]) {
      assert.equal(followPatch(picture(centre), picture(centre), { ...SEARCH, centre }), null);
    }
  });
});
