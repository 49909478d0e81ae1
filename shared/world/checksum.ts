import { PHASES, type WorldState } from "./world.ts";

/** Closes a list, an object or a string, so that an item that moves to the next one shows. */
const END = Math.PI;

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

function mix(hash: number, value: number): number {
  // Adding zero turns -0 into 0, as JSON does.
  double[0] = value + 0;
  hash = Math.imul(hash ^ halves[0], 0x01000193);
  hash = Math.imul(hash ^ halves[1], 0x01000193);
  return hash ^ hash >>> 15;
}

/** Mixes in plain data, in such a way that a trip through JSON makes no difference. */
function mixData(hash: number, data: unknown): number {
  if (typeof data === "number" || typeof data === "boolean") return mix(hash, Number(data));
  if (typeof data === "string") {
    for (let i = 0; i < data.length; i++) hash = mix(hash, data.charCodeAt(i));
  } else if (Array.isArray(data)) {
    for (let i = 0; i < data.length; i++) hash = mixData(hash, data[i]);
  } else if (data) {
    for (const key in data) hash = mixData(hash, (data as Record<string, unknown>)[key]);
  }
  return mix(hash, END);
}

/** 32 bits that differ, almost surely, once two worlds have parted in anything a player sees. */
export function checksum(world: WorldState): number {
  let hash = mix(mix(world.tick, world.seed), PHASES.indexOf(world.phase));
  const { score, lives, level, won, lost } = world.round;
  hash = mix(mix(mix(mix(mix(mix(hash, score), lives), level), won), lost), world.nextId);
  for (const { x, y, vx, vy } of world.balls) hash = mix(mix(mix(mix(hash, x), y), vx), vy);
  for (const { x, y } of world.colliders) hash = mix(mix(hash, x), y);
  return mixData(hash, world.state) >>> 0;
}
