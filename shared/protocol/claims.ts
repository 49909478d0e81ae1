/** A claim of a hit on the wire. It has the same bits going up, and coming down in a snapshot. */
import { clamp } from "../physics/clamp.ts";
import type { HitClaim } from "../world/hit_claim.ts";
import { COORDINATE_BITS, COORDINATE_MIN, widenTick } from "./grid.ts";
import { KIND, ProtocolError } from "./kinds.ts";
import { BitReader, BitWriter } from "./snapshot/bits.ts";

/** Each field's bits, its least value, and how many steps make 1. Any bits are a finite number. */
const FIELDS: [name: keyof HitClaim, bits: number, least: number, steps: number][] = [
  ["slot", 3, 0, 1],
  ["ball", 20, 0, 1],
  ["time", 4, 0, 15],
  ["guessed", 5, 0, 1],
  ["x", COORDINATE_BITS, COORDINATE_MIN, 1],
  ["y", COORDINATE_BITS, COORDINATE_MIN, 1],
  ["vx", 13, -4096, 1],
  ["vy", 13, -4096, 1],
  ["nx", 8, -1, 127],
  ["ny", 8, -1, 127],
  ["value", 13, 0, 1],
];

/** Writes all of a claim but the tick in which it is judged. */
export function writeClaim(bits: BitWriter, claim: HitClaim): void {
  bits.write(claim.hitTick, 16);
  for (const [name, size, least, steps] of FIELDS) {
    bits.write(clamp(Math.round((claim[name] - least) * steps), 0, (1 << size) - 1), size);
  }
}

/** Reads a claim of a hit near tick `now`, to be judged in the tick of its hit. */
export function readClaim(bits: BitReader, now: number): HitClaim {
  const hitTick = widenTick(bits.read(16), now);
  const claim = { tick: hitTick, hitTick } as HitClaim;
  for (const [name, size, least, steps] of FIELDS) claim[name] = bits.read(size) / steps + least;
  return claim;
}

const writer = new BitWriter();

export function encodeClaim(claim: HitClaim): Uint8Array {
  writeClaim(writer, claim);
  const bytes = writer.take(1);
  bytes[0] = KIND.claim;
  return bytes;
}

export function decodeClaim(bytes: Uint8Array, now: number): HitClaim {
  const bits = new BitReader(bytes, 1);
  const claim = readClaim(bits, now);
  const extra = bits.rest().length;
  if (extra > 0) throw new ProtocolError(`Cannot read claim: it has ${extra} bytes too many`);
  return claim;
}
