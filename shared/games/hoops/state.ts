/** Where a ball was when it last made headway, and the ticks since. */
export interface Progress {
  /** Of the ball. */
  id: number;
  x: number;
  y: number;
  idle: number;
  /** Ticks since a player last hit it, or since it was served. */
  untouched: number;
}

export interface HoopsState {
  /** Ticks played of this level. Its baskets are `round.won`, which outlives a restart. */
  age: number;
  /** Ticks left of the pause between a level and the next, or 0 in play. */
  rest: number;
  /** For each channel, from the first: ticks for which its switches stay on. */
  switchedOn: number[];
  /** The ids of this level's coins, bricks and magnets that are used up. */
  taken: number[];
  /** Magnets that have been set off, and by whom. */
  magnets: { id: number; slot: number }[];
  /** By slot: ticks until the next serve, and serves so far. */
  waits: number[];
  serves: number[];
  progress: Progress[];
}
