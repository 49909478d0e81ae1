import type { Ball } from "../../physics/ball.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../world/arena.ts";

/** Meadow's figures are for a field 480 high. This turns them into the arena's units. */
export const SCALE = ARENA_HEIGHT / 480;

/** Units a second. The grass scrolls down the screen, which treats left and right lanes alike. */
export const GRASS_SPEED = 100 * SCALE;

/** Units beyond an edge at which things enter and leave, well out of sight. */
export const FIELD_MARGIN = 70;

export const BEE_ID = 0;

/**
 * Each grasshopper or flower takes the next block of this many ids, and a pellet takes one from its
 * grasshopper's block. A client that guesses one shot wrongly then has every other id right.
 */
export const ID_BLOCK = 100;

export interface Grasshopper {
  /** Of the ball that is its body. */
  id: number;
  mood: "sit" | "jump" | "land";
  /** Ticks in this mood, and in the field. */
  moodAge: number;
  age: number;
  /** The invisible target that it steers after, and where that stops in a jump. */
  targetX: number;
  targetY: number;
  endX: number;
  endY: number;
  /** The way to the bee as of the last tick. */
  toBeeX: number;
  toBeeY: number;
  /** Ticks left of blinking. */
  blink: number;
}

/** One hand: its player, and -1 for their left or 1 for their right. */
export interface Mark {
  slot: number;
  side: number;
}

export interface MeadowState {
  /** The hand that the bee follows. */
  mark: Mark;
  /** The hand that each flower in the field is meant for, by the flower's id, oldest first. */
  turns: (Mark & { id: number })[];
  grasshoppers: Grasshopper[];
  /** Ticks left of the bee's blinking. */
  blink: number;
  /** Flowers visited in a row, and since the last heart was mended. */
  chain: number;
  nectar: number;
  /** For each stream of arrivals: how many have come, and the ticks until the next. */
  sent: number[];
  waits: number[];
}

export function isOnScreen({ x, y }: Ball): boolean {
  return x >= 0 && x <= ARENA_WIDTH && y >= 0 && y <= ARENA_HEIGHT;
}

export function hasLeftField({ x, y }: { x: number; y: number }): boolean {
  return x < -FIELD_MARGIN || x > ARENA_WIDTH + FIELD_MARGIN ||
    y < -FIELD_MARGIN || y > ARENA_HEIGHT + FIELD_MARGIN;
}
