import { Buffer } from "node:buffer";

// A frame's first two bytes, as in RFC 6455, section 5.2.
const FINAL = 0x80;
const FINAL_BINARY = 0x82;
const OPCODE = 0x0f;
const MASKED = 0x80;
/** A length under this is the payload's own. With this one, the length follows in two bytes. */
const LONGER = 126;
const MASK_BYTES = 4;

/**
 * Picks out the frames that are nearly all of a player's traffic: short, binary, and whole within
 * one read. Every other byte goes on, in order, to the full WebSocket parser.
 */
export class ShortCut {
  onMessage: (message: Uint8Array) => void = () => {};
  onOther: (bytes: Buffer) => void = () => {};
  /** Bytes still to go to the parser. After anything unusual, that is all of them for good. */
  #owed = 0;

  /** Keeps nothing of `bytes`, which may be overwritten afterwards. */
  take(bytes: Buffer, length: number): void {
    for (let at = 0; at < length;) {
      if (this.#owed === 0) {
        const size = frameSize(bytes, at, length);
        const isShort = bytes[at] === FINAL_BINARY && bytes[at + 1] < MASKED + LONGER;
        if (isShort && at + size <= length) {
          this.onMessage(unmask(bytes, at + 2, size - 2 - MASK_BYTES));
          at += size;
          continue;
        }
        this.#owed = size;
      }
      const count = Math.min(this.#owed, length - at);
      this.#owed -= count;
      this.onOther(Buffer.from(bytes.subarray(at, at += count)));
    }
  }
}

/** Infinity for a frame that is unmasked, huge or part of a message, or whose length is cut off. */
function frameSize(bytes: Buffer, at: number, length: number): number {
  const standsAlone = bytes[at] & FINAL && bytes[at] & OPCODE;
  if (at + 2 > length || !standsAlone || bytes[at + 1] < MASKED) return Infinity;
  const payload = bytes[at + 1] - MASKED;
  if (payload < LONGER) return 2 + MASK_BYTES + payload;
  if (payload > LONGER || at + 4 > length) return Infinity;
  return 4 + MASK_BYTES + bytes.readUInt16BE(at + 2);
}

function unmask(bytes: Buffer, mask: number, length: number): Uint8Array {
  const message = Buffer.allocUnsafe(length);
  const payload = mask + MASK_BYTES;
  for (let lane = 0; lane < MASK_BYTES; lane++) {
    const key = bytes[mask + lane];
    for (let i = lane; i < length; i += MASK_BYTES) message[i] = bytes[payload + i] ^ key;
  }
  return message;
}
