import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { MAX_PLAYERS } from "../../../../shared/world/arena.ts";
import { INK, PLAYER_STYLES } from "../../../../web/render/canvas/palette.ts";

/** Relative luminance, as WCAG 2 defines it. */
function luminance(colour: string) {
  const [r, g, b] = colour.match(/\w\w/g)!.map((hex) => parseInt(hex, 16) / 255)
    .map((value) => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

describe("the palette", () => {
  it("gives every slot a colour and an emblem of its own", () => {
    for (const key of ["colour", "name", "emblem"] as const) {
      assert.equal(new Set(PLAYER_STYLES.map((style) => style[key])).size, MAX_PLAYERS, key);
    }
  });

  it("keeps every colour at 4.5:1 or more against the night", () => {
    for (const { colour } of PLAYER_STYLES) {
      assert.ok((luminance(colour) + 0.05) / (luminance(INK) + 0.05) >= 4.5, colour);
    }
  });
});
