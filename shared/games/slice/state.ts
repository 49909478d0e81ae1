import type { Reaches } from "../../kit/reach.ts";
import type { Fruit } from "./fruit.ts";

/** One player's swing, from its first cut on. */
export interface Swing {
  /** The fruit that it has cut. */
  cuts: number;
  /** When it last cut, and which way. */
  cutAt: number;
  x: number;
  y: number;
  /** When a hand of theirs was last fast enough to cut. */
  fastAt: number;
}

export interface SliceState {
  fruits: Fruit[];
  /** By slot. */
  swings: Swing[];
  reaches: Reaches;
  /** How many volleys have been thrown, and the ticks until the next. */
  volleys: number;
  wait: number;
  /** How full the team's jug is, from 0 to 1. */
  juice: number;
  /** Volleys of a frenzy that are still to come. */
  frenzy: number;
}
