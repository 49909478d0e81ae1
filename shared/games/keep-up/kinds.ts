/** How one kind of ball flies and scores. Lengths are units, and times seconds. */
export interface Kind {
  readonly radius: number;
  readonly gravity: number;
  readonly drag: number;
  readonly mass: number;
  /** Chosen so that the hardest hit sends it up some 600 units, and never far out of sight. */
  readonly maxSpeed: number;
  /** For a touch, before the multiplier. */
  readonly points: number;
  /** The touch on which it bursts for a bonus, or splits. A fresh ball then takes its place. */
  readonly lasts: number;
}

// deno-fmt-ignore
export const KINDS = {
  ball:     { radius: 42, gravity: 520, drag: 0.5,  mass: 1,   maxSpeed: 1000, points: 5,  lasts: 6 },
  balloon:  { radius: 60, gravity: 330, drag: 1.3,  mass: 0.3, maxSpeed: 1150, points: 5,  lasts: 4 },
  heavy:    { radius: 48, gravity: 720, drag: 0.25, mass: 4,   maxSpeed: 1050, points: 15, lasts: 3 },
  splitter: { radius: 54, gravity: 460, drag: 0.6,  mass: 1.5, maxSpeed: 950,  points: 10, lasts: 1 },
  half:     { radius: 36, gravity: 400, drag: 0.8,  mass: 0.6, maxSpeed: 1000, points: 10, lasts: 1 },
} as const satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

/** Each wave brings in the next of these. */
export const KINDS_BY_WAVE: readonly KindName[] = ["ball", "balloon", "heavy", "splitter"];

/** The further share of its sideways speed that a ball loses in a second: a wild hit stays near. */
export const SIDE_DRAG = 0.9;

export function kindOf(ball: { kind: string }): Kind {
  return KINDS[ball.kind as KindName];
}
