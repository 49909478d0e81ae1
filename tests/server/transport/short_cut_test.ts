import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { Receiver, Sender } from "ws";
import { ShortCut } from "../../../server/transport/short_cut.ts";

const OPCODE = { continuation: 0, text: 1, binary: 2, ping: 9 };

function frame(opcode: number, payload: Uint8Array, fin = true, mask = true): Buffer {
  return Buffer.concat(Sender.frame(Buffer.from(payload), { opcode, fin, mask }));
}

/** What `ws` makes of some reads, with or without the short cut in front of it. */
function heard(reads: Buffer[], withShortCut: boolean) {
  const events: string[] = [];
  const note = (kind: string, bytes: Uint8Array) => events.push(`${kind} ${bytes.join()}`);
  const receiver = new Receiver({ isServer: true });
  receiver.on("message", (bytes, isBinary) => note(isBinary ? "binary" : "text", bytes));
  receiver.on("ping", (bytes) => note("ping", bytes));
  receiver.on("error", () => {});
  const shortCut = new ShortCut();
  let cuts = 0;
  shortCut.onMessage = (bytes) => void (cuts++, note("binary", bytes));
  shortCut.onOther = (bytes) => receiver.write(bytes);
  const buffer = Buffer.alloc(100_000);
  for (const read of reads) {
    if (!withShortCut) receiver.write(Buffer.from(read));
    else shortCut.take(buffer, read.copy(buffer));
    buffer.fill(0x82, 0, read.length + 8);
  }
  return { events, cuts };
}

describe("the short cut", () => {
  it("changes nothing that is heard, however the frames are mixed and the reads are cut", () => {
    const bytes = (maxLength: number) => fc.uint8Array({ maxLength, size: "max" });
    const message = fc.oneof(
      { weight: 6, arbitrary: bytes(140).map((payload) => frame(OPCODE.binary, payload)) },
      bytes(20).map((payload) => frame(OPCODE.ping, payload)),
      fc.string().map((text) => frame(OPCODE.text, Buffer.from(text))),
      fc.tuple(bytes(9), bytes(9)).map(([first, last]) =>
        Buffer.concat([frame(OPCODE.binary, first, false), frame(OPCODE.continuation, last)])
      ),
    );
    const same = fc.property(fc.array(message), fc.array(fc.nat(900)), (messages, cuts) => {
      const all = Buffer.concat(messages);
      const ends = [...cuts.toSorted((a, b) => a - b), all.length];
      const reads = ends.map((end, index) => all.subarray(ends[index - 1] ?? 0, end));
      const { events } = heard(reads, true);
      assert.equal(events.length, messages.length);
      assert.deepEqual(events, heard(reads, false).events);
    });
    fc.assert(same, { seed: 1, numRuns: 500 });
  });

  it("takes poses again after a long message, a ping and a pose that came in two reads", () => {
    const pose = frame(OPCODE.binary, new Uint8Array(86));
    const others = [frame(OPCODE.binary, new Uint8Array(900)), frame(OPCODE.ping, Buffer.of())];
    const reads = [pose, ...others, pose.subarray(0, 9), Buffer.concat([pose.subarray(9), pose])];
    const { events, cuts } = heard(reads, true);
    assert.deepEqual([events.length, cuts], [5, 2]);
  });

  it("leaves to the parser a frame that breaks the rules, and all after it", () => {
    const pose = frame(OPCODE.binary, new Uint8Array(86));
    const unmasked = frame(OPCODE.binary, new Uint8Array(86), true, false);
    const unfinished = frame(OPCODE.binary, new Uint8Array(3), false);
    for (const first of [unmasked, unfinished]) {
      assert.deepEqual(heard([first, pose], true), { events: [], cuts: 0 });
    }
  });
});
