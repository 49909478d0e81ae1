import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { BitReader, BitWriter } from "../../../../shared/protocol/snapshot/bits.ts";

describe("a run of small numbers", () => {
  it("reads back one by one, from any bit on and at any scale", () => {
    const values = fc.array(fc.oneof(fc.nat(40), fc.nat(1500), fc.nat(0xffff)), { maxLength: 300 });
    const readsBack = fc.property(values, fc.nat(7), fc.nat(7), (values, scale, lead) => {
      const writer = new BitWriter();
      writer.write(0x7f, lead);
      for (const value of values) writer.writeSmall(value, scale);
      writer.write(5, 3);
      const reader = new BitReader(writer.take(0), 0);
      assert.equal(reader.read(lead), 2 ** lead - 1);
      assert.deepEqual(values.map(() => reader.readSmall(scale)), values);
      assert.equal(reader.read(3), 5);
    });
    fc.assert(readsBack, { seed: 1, numRuns: 500 });
  });
});
