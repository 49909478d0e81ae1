import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { BT601, BT709, halve } from "../../../../web/pose/camera/halve.ts";

/** White, red, green and blue. */
const COLOURS = [[255, 255, 255], [255, 0, 0], [0, 255, 0], [0, 0, 255]];

/** Their Y, U and V, from the tables of colour bars for each standard. */
const BARS = {
  "BT.601": {
    mix: { ...BT601, isFullRange: false },
    values: [[235, 128, 128], [81, 90, 240], [145, 54, 34], [41, 240, 110]],
  },
  "BT.709": {
    mix: { ...BT709, isFullRange: false },
    values: [[235, 128, 128], [63, 102, 240], [173, 42, 26], [32, 240, 118]],
  },
  "JPEG": {
    mix: { ...BT601, isFullRange: true },
    values: [[255, 128, 128], [76, 85, 255], [150, 44, 21], [29, 255, 107]],
  },
};

/** A frame of 4 by 4, with a colour in each quarter and padding after each row. */
function frameOf([a, b, c, d]: number[][], format: "I420" | "NV12") {
  const row = (left: number[], right: number[]) => [left[0], left[0], right[0], right[0], 9];
  const luma = [row(a, b), row(a, b), row(c, d), row(c, d)].flat();
  const chroma = format === "I420"
    ? [a[1], b[1], 9, c[1], d[1], 9, a[2], b[2], 9, c[2], d[2], 9]
    : [a[1], a[2], b[1], b[2], 9, c[1], c[2], d[1], d[2], 9];
  const planes = format === "I420"
    ? [{ offset: 20, stride: 3 }, { offset: 26, stride: 3 }]
    : [{ offset: 20, stride: 5 }];
  return {
    bytes: Uint8Array.of(...luma, ...chroma),
    planes: [{ offset: 0, stride: 5 }, ...planes],
  };
}

describe("a halved frame", () => {
  for (const [name, { mix, values }] of Object.entries(BARS)) {
    for (const format of ["I420", "NV12"] as const) {
      it(`has the colours of ${name} bars in ${format}`, () => {
        const { bytes, planes } = frameOf(values, format);
        const pixels = new Uint8ClampedArray(16);
        halve(bytes, planes, mix, pixels, 2);
        const wanted = COLOURS.flatMap((colour) => [...colour, 255]);
        assert.ok(wanted.every((value, at) => Math.abs(value - pixels[at]) <= 2), `${pixels}`);
      });
    }
  }

  it("gives each pixel the mean brightness of four", () => {
    const planes = [{ offset: 0, stride: 2 }, { offset: 4, stride: 2 }];
    const pixels = new Uint8ClampedArray(4);
    halve(Uint8Array.of(0, 40, 100, 220, 128, 128), planes, BARS.JPEG.mix, pixels, 1);
    assert.deepEqual([...pixels], [90, 90, 90, 255]);
  });
});
