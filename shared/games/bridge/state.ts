import type { Reaches } from "../../kit/reach.ts";

/** A cliff or a rock. Its top is level, and lengths are units. */
export interface Ledge {
  left: number;
  right: number;
  y: number;
  /** Whether it has gone under, and bears nobody. */
  sunk: boolean;
}

export interface Walker {
  id: number;
  /** A runner is quicker, and worth more. */
  runs: boolean;
  /** Units: its feet. */
  x: number;
  y: number;
  /**
   * What it stands on: one of a player's `PART`s, or with `NONE` for a slot, the ledge of that
   * index. While it falls, both are `NONE`. `along` runs from 0 to 1.
   */
  slot: number;
  part: number;
  along: number;
  /** Units by which it still trails its footing after a step. */
  lagX: number;
  lagY: number;
  /** Ticks for which it has waited at an end, or fallen. */
  waited: number;
  /** Ticks for which it has been held up since its last crossing. */
  delay: number;
  /** Ticks for which its footing has been steep, less those since, and for which it has been unseen. */
  slip: number;
  unseen: number;
  /** One bit for each slot that has brought it on. */
  carriers: number;
  /** Whether the player under it has borne it on more than their shoulders, which take no effort. */
  borne: boolean;
  /** Whether its catch has been paid for, and whether its fall would be nobody's fault. */
  caught: boolean;
  excused: boolean;
}

/** What is remembered of a player. */
export interface Bearer {
  /** Ticks for which they have been out of the picture. */
  away: number;
  /** Walkers lost in their lane since they were last relieved, and the ticks of relief that are left. */
  losses: number;
  relief: number;
  /** The joint of the one hand in which they hold a plank, or `NONE`. */
  hand: number;
}

export interface BridgeState {
  /** From the door's cliff to the home's. Each lane's gap lies between two. */
  ledges: Ledge[];
  walkers: Walker[];
  /** By slot. */
  bearers: Bearer[];
  reaches: Reaches;
  /** How many have left the door and got home, and the ticks until the next leaves. */
  sent: number;
  home: number;
  wait: number;
}
