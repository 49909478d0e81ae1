/** The golden ratio in 32 bits: adding it again and again visits every value, well spread. */
const GOLDEN = 0x9e3779b9 | 0;

function scramble(value: number): number {
  value = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  value = Math.imul(value ^ value >>> 13, 0xc2b2ae35);
  return value ^ value >>> 16;
}

/** The next number from 0 up to 1 of a sequence whose whole state is `source.seed`. */
export function random(source: { seed: number }): number {
  source.seed = source.seed + GOLDEN | 0;
  return (scramble(source.seed) >>> 0) / 0x1_0000_0000;
}

/**
 * A number from 0 up to 1 that depends only on a seed and two whole numbers, such as a ball's id
 * and how often it was served. Games prefer it to `random`: when a client guesses the order of two
 * events wrongly, everything else still comes out as it predicted.
 */
export function chance(seed: number, first: number, second: number): number {
  const mixed = scramble(
    scramble(seed + Math.imul(first, GOLDEN) | 0) + Math.imul(second, GOLDEN) | 0,
  );
  return (mixed >>> 0) / 0x1_0000_0000;
}
