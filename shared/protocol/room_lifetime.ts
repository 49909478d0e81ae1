/** Days that a kept room outlives its last use: a school's summer, or a family's half year. */
export const KEPT_DAYS = 180;

const HOUR_MS = 60 * 60 * 1000;

/** Milliseconds that a room outlives its last use. Even unkept, a link sent at tea time works at six. */
export function lifetimeMs(isKept: boolean): number {
  return isKept ? KEPT_DAYS * 24 * HOUR_MS : 2 * HOUR_MS;
}
