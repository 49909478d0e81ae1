import { PHASES, type WorldState } from "./world.ts";

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

function mix(hash: number, value: number): number {
  // Adding zero turns -0 into 0, as JSON does.
  double[0] = value + 0;
  hash = Math.imul(hash ^ halves[0], 0x01000193);
  hash = Math.imul(hash ^ halves[1], 0x01000193);
  return hash ^ hash >>> 15;
}

/** 32 bits that differ, almost surely, once two worlds have parted in anything a player sees. */
export function checksum(world: WorldState): number {
  const { round } = world;
  let hash = mix(mix(world.tick, world.seed), PHASES.indexOf(world.phase));
  hash = mix(mix(mix(hash, round.score), round.lives), world.nextId);
  for (const { x, y, vx, vy } of world.balls) hash = mix(mix(mix(mix(hash, x), y), vx), vy);
  for (const { x, y } of world.colliders) hash = mix(mix(hash, x), y);
  return hash >>> 0;
}
