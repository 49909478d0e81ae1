import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import {
  type ClientMessage,
  decodeClientMessage,
} from "../../../../shared/protocol/control/messages.ts";
import { encodeControl } from "../../../../shared/protocol/control/wire.ts";
import { ProtocolError } from "../../../../shared/protocol/kinds.ts";

const OWN = { protocol: 1, release: "a" };
const decode = (json: unknown) => decodeClientMessage(encodeControl(json as ClientMessage), OWN);

describe("control messages", () => {
  it("survive encoding", () => {
    const seat = fc.record({
      name: fc.string({ unit: "binary", maxLength: 40 }),
      input: fc.constantFrom("camera", "pointer", "keyboard"),
    }, { noNullPrototype: true });
    fc.assert(
      fc.property(fc.array(seat, { maxLength: 4 }), (seats) => {
        assert.deepEqual(decode({ type: "seats", seats }), { type: "seats", seats });
      }),
      { seed: 1 },
    );
  });

  it("are refused with a reason, whatever the bytes or the JSON", () => {
    const bytes = fc.oneof(
      fc.uint8Array(),
      fc.jsonValue().map((json) => encodeControl(json as ClientMessage)),
    );
    fc.assert(
      fc.property(bytes, (bytes) => {
        assert.throws(() => decodeClientMessage(bytes, OWN), ProtocolError);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it("name the field at fault, and repeat none of its text", () => {
    assert.throws(
      () => decode({ type: "seats", seats: [{ name: "Al", input: "secret" }] }),
      ({ message }: Error) => message.includes("seats.0.input") && !message.includes("secret"),
    );
    assert.throws(() => decode({ type: "settings", roundSeconds: 1e6 }), /roundSeconds.*300/);
  });

  it("give no more than four seats to a page, and none to a made-up bot", () => {
    const seats = Array(5).fill({ name: "", input: "camera" });
    assert.throws(() => decode({ type: "seats", seats }), ProtocolError);
    assert.throws(() => decode({ type: "seats", seats: [{ name: "", input: "bot" }] }));
  });

  it("tell another release's hello from a bad one, whatever else is in it", () => {
    const hello = { type: "hello", protocol: 2, release: "a", token: { of: "the future" } };
    assert.deepEqual(decode(hello), { type: "foreign-hello" });
    assert.throws(() => decode({ ...hello, protocol: 1 }), /token/);
  });
});
