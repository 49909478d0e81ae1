import { ProtocolError } from "../kinds.ts";

/** A Rice code's unary part stops here, and the number follows whole in `ESCAPE_BITS`. */
const ESCAPE = 10;
const ESCAPE_BITS = 16;

/** Folds signed numbers into unsigned ones by size: 0, -1, 1, -2 become 0, 1, 2, 3. */
export function fold(value: number): number {
  return value << 1 ^ value >> 31;
}

export function unfold(value: number): number {
  return value >>> 1 ^ -(value & 1);
}

/** Packs numbers into bytes, lowest bit first. It grows as needed and can be used again. */
export class BitWriter {
  #bytes = new Uint8Array(512);
  #length = 0;
  #pending = 0;
  #pendingBits = 0;

  /** Writes the lowest `count` bits of a number, 24 at most. */
  write(value: number, count: number): void {
    if (this.#length + 4 > this.#bytes.length) this.#grow();
    let pending = this.#pending | (value & (1 << count) - 1) << this.#pendingBits;
    let bits = this.#pendingBits + count;
    for (; bits >= 8; bits -= 8, pending >>>= 8) this.#bytes[this.#length++] = pending;
    this.#pending = pending;
    this.#pendingBits = bits;
  }

  /** Writes a number under 65,536 in few bits if it is near `2 ** scale` or less: a Rice code. */
  writeSmall(value: number, scale: number): void {
    const high = value >> scale;
    if (high < ESCAPE) return this.write((value << 1 | 1) << high, high + 1 + scale);
    this.write(0, ESCAPE);
    this.write(value, ESCAPE_BITS);
  }

  /** Returns a new message of `lead` empty bytes, the bits so far and a tail, and starts afresh. */
  take(lead: number, tail?: Uint8Array): Uint8Array {
    this.write(0, -this.#pendingBits & 7);
    const message = new Uint8Array(lead + this.#length + (tail?.length ?? 0));
    message.set(this.#bytes.subarray(0, this.#length), lead);
    if (tail) message.set(tail, lead + this.#length);
    this.#length = 0;
    return message;
  }

  #grow(): void {
    const larger = new Uint8Array(this.#bytes.length * 2);
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}

/** Reads what a `BitWriter` wrote. */
export class BitReader {
  readonly #bytes: Uint8Array;
  #offset: number;
  #pending = 0;
  #pendingBits = 0;

  constructor(bytes: Uint8Array, offset: number) {
    this.#bytes = bytes;
    this.#offset = offset;
  }

  read(count: number): number {
    for (; this.#pendingBits < count; this.#pendingBits += 8) {
      if (this.#offset >= this.#bytes.length) {
        throw new ProtocolError(
          `Cannot read message: it ends early, at ${this.#bytes.length} bytes`,
        );
      }
      this.#pending |= this.#bytes[this.#offset++] << this.#pendingBits;
    }
    const value = this.#pending & (1 << count) - 1;
    this.#pending >>>= count;
    this.#pendingBits -= count;
    return value;
  }

  readSmall(scale: number): number {
    let high = 0;
    while (high < ESCAPE && this.read(1) === 0) high++;
    return high < ESCAPE ? high << scale | this.read(scale) : this.read(ESCAPE_BITS);
  }

  /** The whole bytes that are still unread. */
  rest(): Uint8Array {
    return this.#bytes.subarray(this.#offset);
  }
}
