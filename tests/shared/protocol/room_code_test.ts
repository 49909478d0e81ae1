import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createRoomCode, parseRoomCode } from "../../../shared/protocol/room_code.ts";
import { random } from "../../../shared/world/random.ts";

describe("room codes", () => {
  const source = { seed: 7 };
  const codes = Array.from({ length: 20_000 }, () => createRoomCode(() => random(source)));

  it("are four letters, with no vowel and none that looks like a digit", () => {
    for (const code of codes) assert.match(code, /^[^AEIOUYBGLSZV\W\da-z_]{4}$/);
  });

  it("spell nothing rude", () => {
    assert.deepEqual(codes.filter((code) => /FCK|CNT|KKK|DCK|TWT|WNK|XXX|WTF/.test(code)), []);
  });

  it("are many", () => {
    assert.ok(new Set(codes).size > 14_000);
  });

  it("are found however they are typed or pasted", () => {
    for (
      const typed of [
        "kqrt",
        " K Q R T ",
        "KQ-RT",
        "kq–rt.",
        "ＫＱＲＴ",
        "ｋｑ－ｒｔ",
        "\u200eKQRT\u200b",
        "https://192.168.1.20:8443/r/KQRT",
        "https://play.example/r/kqrt?utm_source=chat&fbclid=abcd",
        "Come and play: https://play.example/r/KQRT.",
        "(play.example/r/KQRT/screen)",
        "https://out.example/?u=https%3A%2F%2Fplay.example%2Fr%2FKQRT",
      ]
    ) assert.equal(parseRoomCode(typed), "KQRT", typed);
  });

  it("may have five or six letters, typed or in a link", () => {
    for (const length of [5, 6]) {
      const code = createRoomCode(() => random(source), length);
      assert.equal(code.length, length);
      for (
        const typed of [[...code.toLowerCase()].join(" "), `https://a.example/r/${code}/screen`]
      ) {
        assert.equal(parseRoomCode(typed), code);
      }
    }
  });

  it("are not found in what holds none", () => {
    for (const typed of ["", "KQR", "KQRTXWC", "1234", "https://play.example/", "/r/KQRTXWC"]) {
      assert.equal(parseRoomCode(typed), undefined, typed);
    }
  });
});
