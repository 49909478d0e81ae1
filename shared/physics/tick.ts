/** Seconds that one step of the world covers. */
export const TICK_SECONDS = 1 / 60;
export const TICKS_PER_SECOND = 1 / TICK_SECONDS;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
