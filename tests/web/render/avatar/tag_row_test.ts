import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { spreadTags } from "../../../../web/render/avatar/tag_row.ts";

/** Where tags 200 wide and 50 high end up, to the nearest ten units. */
function spread(...places: number[][]) {
  const tags = places.map(([x, y]) => ({ x, y, halfWidth: 100, halfHeight: 25 }));
  spreadTags(tags);
  return tags.map(({ x }) => Math.round(x / 10) * 10);
}

describe("name tags", () => {
  it("stay over their players while they have room, beside or above each other", () => {
    assert.deepEqual(spread([300, 400], [500, 400], [510, 460]), [300, 500, 510]);
  });

  it("lie side by side, in their players' order, when those bunch up", () => {
    assert.deepEqual(spread([1010, 400], [990, 410], [1000, 400]), [1200, 800, 1000]);
  });

  it("make way inwards at the arena's edge", () => {
    assert.deepEqual(spread([20, 400], [60, 400]), [100, 300]);
  });
});
