import { random } from "../../../shared/world/random.ts";

export interface Source {
  seed: number;
}

const below = (source: Source, count: number) => Math.floor(random(source) * count);
export const pick = <T>(source: Source, items: readonly T[]) => items[below(source, items.length)];

const EDGE_BYTES = [0, 1, 0x7f, 0x80, 0xfe, 0xff];

// deno-fmt-ignore
const ODD_JSON = [
  "null", "true", "false", "0", "-1", "1", "2", "3", "7", "0.5", "15", "1e999", "9007199254740993",
  '""', '"__proto__"', '"bot"', '"party"', '"hoops"', '"rally"', '"camera"', '"\\ud800"', '"\\u202e"',
  "[]", "[1,1,1]", "{}", '{"__proto__":{"type":"start"}}', `"${"é".repeat(200)}"`,
  `${"[".repeat(1500)}${"]".repeat(1500)}`,
];

const JSON_VALUE = /(?<=[:[,])(?:"[^"]*"(?!:)|[\d.]+|true|false|null)/g;

/** Ways to damage a message. Each may change its argument, and gives the result. */
const DAMAGE: ((bytes: Uint8Array, source: Source, other: Uint8Array) => Uint8Array)[] = [
  function flipBit(bytes, source) {
    bytes[below(source, bytes.length)] ^= 1 << below(source, 8);
    return bytes;
  },
  function edgeByte(bytes, source) {
    bytes[below(source, bytes.length)] = pick(source, EDGE_BYTES);
    return bytes;
  },
  function scramble(bytes, source) {
    const from = below(source, bytes.length);
    const to = Math.min(bytes.length, from + below(source, 40));
    for (let at = from; at < to; at++) bytes[at] = below(source, 256);
    return bytes;
  },
  function truncate(bytes, source) {
    return bytes.subarray(0, below(source, bytes.length));
  },
  function splice(bytes, source, other) {
    const head = bytes.subarray(0, below(source, bytes.length + 1));
    const tail = other.subarray(below(source, other.length));
    const joined = new Uint8Array(head.length + tail.length);
    joined.set(head);
    joined.set(tail, head.length);
    return joined;
  },
];

/** Swaps one value in a message's JSON for an odd one, so that the damage gets past the parser. */
function swapValue(bytes: Uint8Array, source: Source): Uint8Array {
  const text = new TextDecoder().decode(bytes);
  const value = pick(source, [...text.matchAll(JSON_VALUE)]);
  if (!value) return bytes;
  const after = text.slice(value.index + value[0].length);
  return new TextEncoder().encode(text.slice(0, value.index) + pick(source, ODD_JSON) + after);
}

/** A damaged copy of a message. `other` lends bytes to it. */
export function mutate(message: Uint8Array, other: Uint8Array, source: Source): Uint8Array {
  if (message.at(-1) === "}".charCodeAt(0) && random(source) < 0.6) {
    return swapValue(message, source);
  }
  let bytes: Uint8Array = Uint8Array.from(message);
  do bytes = pick(source, DAMAGE)(bytes, source, other); while (random(source) < 0.3);
  return bytes;
}
