import type { Landmarks, Point, Rect } from "../landmarks.ts";

export type Colour = readonly [red: number, green: number, blue: number];

/** What an eye is shown of a frame. */
export interface View {
  /** The part that fills its sight. It has the picture's proportions. */
  readonly window: Rect;
  /** Parts that are painted over, so that it finds nobody there. */
  readonly hidden: readonly Rect[];
}

/**
 * One landmarker for each player and a spare, all on the same frame. An eye that has found someone
 * keeps to a crop around them in later looks; one that has not takes whoever it sees best.
 */
export interface Eyes {
  /** How many there are. It may grow from one frame to the next. */
  readonly count: number;
  /** Milliseconds on a clock that runs while they look. */
  now(): number;
  /** Different eyes may look at the same time. */
  look(eye: number, view: View): Promise<Landmarks | null>;
  /** Makes an eye let go of the person whom it follows. It costs as much as a look. */
  forget(eye: number): Promise<void>;
  colourAt(point: Point): Colour;
}
