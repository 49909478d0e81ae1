import type { Reaches } from "../../kit/reach.ts";
import type { Point } from "../../physics/slide.ts";
import type { Difficulty } from "../../world/world.ts";
import type { ShapeName, WallKind } from "./shapes.ts";

/** One player's hole. Places are units, as they will be when the wall arrives. */
export interface Hole {
  slot: number;
  shape: ShapeName;
  /** 1 for the shape as it is listed, and -1 for its mirror image. */
  way: number;
  /** Whether it is cut for a whole body, for one seen from the waist up, or for a pair of hands. */
  cut: "standing" | "seated" | "hands";
  /** Where the player stood when the wall set off. */
  homeX: number;
  chest: Point;
  /** Where each hand goes. One that is not asked for has no place. */
  left: Point | null;
  right: Point | null;
  /** Whether it runs into the next hole to its right. */
  joined: boolean;
  /** Percent: the fit now, and the best in the last 300 ms. Either is `UNSEEN` for an absent player. */
  fit: number;
  best: number;
  /** Whether they have fitted it at all yet. */
  found: boolean;
}

/** Times are ticks of `round.elapsed`. */
export interface Wall {
  kind: WallKind;
  leavesAt: number;
  arrivesAt: number;
  /** In the order of the lanes. */
  holes: Hole[];
  /** Whether more than half of the team crashed into it. */
  crashed: boolean;
}

export interface WallState {
  /** `round.level` counts the walls before this one. */
  wall: Wall | null;
  /** Walls in a row that three quarters of the team have passed. */
  streak: number;
  reaches: Reaches;
}

export const UNSEEN = -1;

/** Percent: a fit that is half way there, one that passes, and one that is perfect. */
export const NEAR = 45;
export const PASS = 75;
export const PERFECT = 95;

/** Ticks, 300 ms, before the wall arrives in which the best fit counts. */
export const WINDOW_TICKS = 18;

/** Ticks from one wall's arrival to the next one's leaving. */
export const PASSING_TICKS = 54;

export interface Setting {
  readonly hearts: number;
  /** Ticks that the first wall takes to come. */
  readonly travelTicks: number;
  /** The factor on how far a joint may be from its place. */
  readonly slack: number;
}

export const SETTINGS: Readonly<Record<Difficulty, Setting>> = {
  "cant-lose": { hearts: 0, travelTicks: 300, slack: 1.2 },
  "easy": { hearts: 7, travelTicks: 300, slack: 1.2 },
  "normal": { hearts: 5, travelTicks: 264, slack: 1 },
  "hard": { hearts: 3, travelTicks: 180, slack: 0.8 },
};
