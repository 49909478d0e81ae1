import type { Point } from "../physics/slide.ts";

/** Where a bot wants its hand. The bot walks, bends and reaches to get it there, if it can. */
export interface Aim {
  /** Units: the middle of the hand. */
  x: number;
  y: number;
  /** Which way the flat of the hand faces, as a unit vector. Upwards if left out. */
  facingX?: number;
  facingY?: number;
  /** A swing passes through the point, the way the hand faces, at this speed in units a second. */
  speed?: number;
  /** The tick at which it does. */
  tick?: number;
  /** Units. If given, both hands go, this far to either side of the point. */
  spread?: number;
  /** Units that the bot may walk beyond the edges of its lane. A quarter of its span if left out. */
  roam?: number;
}

/** Where a bot wants its whole body, in units. It gets as near to that as a person could. */
export interface PostureAim {
  /** Between the shoulders. Lower than the lane's shoulders is a crouch. */
  chest: Point;
  /** The middle of each hand. */
  left: Point;
  right: Point;
  /** Whether to keep quite still there. Otherwise its hands wander a little. */
  still?: boolean;
}
