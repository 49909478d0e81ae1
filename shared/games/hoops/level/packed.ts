/** A level as one short word: its JSON, deflated, in base64url. Links and rooms hold it so. */
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate/browser";
import { LevelError } from "./fault.ts";
import { LEVEL_TOO_LARGE, MAX_LEVEL_BYTES, readLevelFile, writeLevel } from "./file.ts";
import type { Level } from "./level.ts";

/** Characters. A full level with every number drawn at random takes about 16,000. */
export const MAX_PACKED_LENGTH = 20_000;

/** Bytes inflated at a time. None grows over 1,032 times, so a huge level is stopped early. */
const SLICE = 256;

export function packLevel(level: Level): string {
  const bytes = deflateSync(strToU8(JSON.stringify(writeLevel(level))));
  return btoa(strFromU8(bytes, true)).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/** @throws {LevelError} */
export function unpackLevel(packed: string): Level {
  if (packed.length > MAX_PACKED_LENGTH) {
    throw new LevelError({ rule: "longLink", most: MAX_PACKED_LENGTH });
  }
  try {
    return readLevelFile(
      inflate(strToU8(atob(packed.replace(/-/g, "+").replace(/_/g, "/")), true)),
    );
  } catch (error) {
    if (error instanceof LevelError) throw error;
    throw new LevelError({ rule: "cutLink" });
  }
}

function inflate(deflated: Uint8Array): Uint8Array {
  let bytes = new Uint8Array(0);
  const stream = new Inflate((part) => {
    if (bytes.length + part.length > MAX_LEVEL_BYTES) throw new LevelError(LEVEL_TOO_LARGE);
    const before = bytes;
    bytes = new Uint8Array(before.length + part.length);
    bytes.set(before);
    bytes.set(part, before.length);
  });
  for (let at = 0; at < deflated.length; at += SLICE) {
    stream.push(deflated.subarray(at, at + SLICE), at + SLICE >= deflated.length);
  }
  return bytes;
}
