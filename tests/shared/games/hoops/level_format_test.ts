import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deflateRawSync } from "node:zlib";
import { describe, it } from "@std/testing/bdd";
import {
  packLevel,
  readLevel,
  readLevelFile,
  readLevels,
  unpackLevel,
  writeLevelFile,
} from "../../../../shared/games/hoops/level/mod.ts";
import { randomLevel } from "../../../support/world/random_levels.ts";

const FILE = Deno.readTextFileSync(new URL("./fixtures/level_version_1.json", import.meta.url));
const HOOP = { kind: "hoop", x: 1500, y: 300 };

const read = (text) => readLevelFile(new TextEncoder().encode(text));
const withPiece = (piece) => ({ version: 1, pieces: [HOOP, { x: 1, y: 1, ...piece }] });

describe("a level's file", () => {
  it("of version 1 opens with what it says, and the usual for the rest", () => {
    const { name, baskets, basketsWithEight, pieces: [hoop, wall, coin, gate] } = read(FILE);
    assert.deepEqual([name, baskets, basketsWithEight], ["Funnel", 3, 3]);
    assert.deepEqual([hoop.width, hoop.solid, hoop.patrol], [240, true, null]);
    assert.deepEqual([wall.width, wall.height, wall.angle, wall.solid], [400, 30, 20, true]);
    assert.deepEqual([coin.shape, coin.radius, coin.solid], ["circle", 24, false]);
    assert.deepEqual([gate.present, gate.channel], ["off", 2]);
    assert.deepEqual(gate.patrol, { x: 100, y: 0, seconds: 6 });
  });

  it("is the same with a BOM, CRLF, other spacing, key order or letter case", () => {
    const reversed = (_, value) =>
      value.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const variants = [
      `\ufeff${FILE}`,
      FILE.replaceAll("\n", "\r\n"),
      JSON.stringify(JSON.parse(FILE), reversed, "\t"),
      FILE.replace('"wall"', '" Wall "').replace('"Funnel"', '"Funnel "'),
    ];
    for (const text of variants) assert.deepEqual(read(text), read(FILE));
  });

  it("and its link give back any legal level", () => {
    for (let seed = 1; seed <= 5; seed++) {
      const level = readLevel(randomLevel(seed, 300, 0));
      assert.deepEqual(read(writeLevelFile(level)), level);
      assert.deepEqual(unpackLevel(packLevel(level)), level);
    }
  });

  it("is refused with the piece and the field named", () => {
    const cases = [
      [
        withPiece({ kind: "wall", width: -3 }),
        /piece 2 \(wall\), "width" should be a number from 1/,
      ],
      [withPiece({ kind: "coin", x: "12" }), /piece 2 \(coin\), "x" should be a number/],
      [withPiece({ kind: "coin", y: Infinity }), /piece 2 \(coin\), "y"/],
      [withPiece({ kind: "lava" }), /piece 2, "kind" should be one of hoop, wall/],
      [withPiece({ kind: "wall", widht: 3 }), /piece 2 \(wall\), "widht" is not a field/],
      [withPiece({ kind: "wall", patrol: { seconds: 0 } }), /piece 2 \(wall\), "patrol.seconds"/],
      [
        withPiece({ kind: "wall", shape: "circle", width: 9 }),
        /piece 2 \(wall\), "width" does not/,
      ],
      [withPiece({ kind: "spout", solid: true }), /piece 2 \(spout\), "solid" can only be false/],
      [{ version: 1, pieces: [{ kind: "hoop", x: 1 }] }, /piece 1 \(hoop\), "y" is missing/],
      [{ version: 1, pieces: [HOOP, null] }, /piece 2 should be an object/],
      [{ version: 1, pieces: [] }, /no hoop/],
      [{ version: 2, things: [] }, /"version" is 2.*later/],
      [{ pieces: [HOOP] }, /"version" is missing/],
      [{ version: 1, pieces: Array(301).fill(HOOP) }, /"pieces" has 301, and the limit is 300/],
      [[], /should be an object/],
    ];
    for (const [json, message] of cases) assert.throws(() => readLevel(json), message);
    assert.throws(() => read(FILE.slice(0, 90)), /not JSON/);
    assert.throws(() => readLevelFile(Buffer.from(`\ufeff${FILE}`, "utf16le")), /UTF-8/);
    assert.throws(() => read(FILE + " ".repeat(600_000)), /over the limit of 512 kB/);
  });
});

describe("a level's link", () => {
  it("is refused if it unpacks to something huge, or has been cut anywhere", () => {
    const huge = deflateRawSync(Buffer.alloc(14_000_000, " ")).toString("base64url");
    assert.throws(() => unpackLevel(huge), /over the limit of 512 kB/);
    assert.throws(() => unpackLevel("A".repeat(30_000)), /over the limit of 20000 characters/);
    const packed = packLevel(read(FILE));
    for (let end = 0; end < packed.length - 2; end++) {
      assert.throws(() => unpackLevel(packed.slice(0, end)), { name: "LevelError" });
    }
  });
});

describe("a room's levels", () => {
  it("are 1 to 20, and a wrong one is named", () => {
    const good = JSON.parse(FILE);
    assert.equal(readLevels(Array(20).fill(good)).levels.length, 20);
    assert.throws(() => readLevels(Array(21).fill(good)), /21 levels/);
    assert.throws(() => readLevels([good, withPiece({ kind: 3 })]), /level 2: in piece 2, "kind"/);
  });
});
