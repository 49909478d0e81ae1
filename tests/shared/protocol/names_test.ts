import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { cleanName, distinctName, friendlyName } from "../../../shared/protocol/names.ts";

describe("names", () => {
  it("keeps accents, CJK, emoji, right-to-left text and markup as they are", () => {
    for (const name of ["Zoë", "さくら", "👩‍👩‍👧‍👦", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "نور", "می‌خواهم", "<b>Al</b>"]) {
      assert.equal(cleanName(name), name);
    }
  });

  it("cuts a long name at a whole character", () => {
    assert.equal(cleanName("👩‍👩‍👧".repeat(40)), "👩‍👩‍👧".repeat(14));
    assert.equal(cleanName("e\u0301".repeat(40)), "é".repeat(14));
  });

  it("drops what would break a line, turn the text round or tower over it", () => {
    assert.equal(cleanName(" Ann\n\t Lee\u202e\0"), "Ann Lee");
    assert.equal(cleanName(`x${"\u0336".repeat(200)}`), `x${"\u0336".repeat(3)}`);
  });

  it("finds nothing in a name that shows nothing", () => {
    for (const name of ["", "  ", "\u200b\u200d", "\u3164", "\u2800"]) {
      assert.equal(cleanName(name), "");
    }
  });

  it("leaves a clean name be", () => {
    const text = fc.string({ unit: "grapheme", maxLength: 30 });
    fc.assert(fc.property(text, (t) => cleanName(cleanName(t)) === cleanName(t)), { seed: 3 });
  });

  it("numbers a name that could be mistaken for another", () => {
    assert.equal(distinctName("Sam", ["Kim"]), "Sam");
    assert.equal(distinctName("sam", ["Sam", "Sam 2"]), "sam 3");
    assert.equal(distinctName("Ѕаm", ["Sam"]), "Ѕаm 2");
    assert.equal(distinctName("AIex", ["Alex"]), "AIex 2");
    assert.equal(distinctName("Wolfeschlegels", ["Wolfeschlegels"]), "Wolfeschlege 2");
  });

  it("offers a name that nobody has", () => {
    const first = friendlyName(() => 0);
    assert.notEqual(friendlyName(() => 0, [first.toUpperCase()]), first);
  });
});
