import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createRecord } from "../../../server/rooms/new_record.ts";
import { decodeRecord, encodeRecord } from "../../../server/store/record.ts";

const { record, hostToken } = await createRecord({ code: "KQRT", password: "open sesame" });

describe("a room's record", () => {
  it("survives encoding", () => {
    assert.deepEqual(decodeRecord(encodeRecord(record)), record);
  });

  it("holds neither the host token nor the password", () => {
    assert.ok(!encodeRecord(record).includes(hostToken));
    assert.ok(!encodeRecord(record).includes("sesame"));
  });

  it("is called damaged when it is cut short, or a field is wrong", () => {
    const seat = { id: 1, slot: 0, name: "Al", input: "bot", guest: null };
    for (
      const text of [
        encodeRecord(record).slice(0, -9),
        "null",
        JSON.stringify({ ...record, settings: { ...record.settings, mode: "chess" } }),
        JSON.stringify({ ...record, seats: [seat, { ...seat, id: 2 }] }),
        JSON.stringify({ ...record, configs: { hoops: { levels: [7] } } }),
        JSON.stringify({ ...record, configs: { hoops: { levels: ["no level"] } } }),
      ]
    ) assert.throws(() => decodeRecord(text), { name: "RecordError", kind: "damaged" });
  });

  it("is called newer, and not damaged, when a later release wrote it", () => {
    assert.throws(() => decodeRecord('{"version":3,"anything":[]}'), {
      kind: "newer",
      message: /version 3/,
    });
  });
});
