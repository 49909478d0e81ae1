import type { Point } from "../../physics/slide.ts";
import { NONE } from "../../physics/ball.ts";
import { ARENA_HEIGHT } from "../../world/arena.ts";

export const PLAIN_KINDS = ["orange", "apple", "kiwi", "plum", "lemon"] as const;
export type Kind = (typeof PLAIN_KINDS)[number] | "star" | "giant" | "bomb";

/**
 * Something that was lobbed. Its whole arc is known from the start, so a page draws it in its own
 * time, and a player's cut parts it at their hand. Times are ticks of `round.elapsed`.
 */
export interface Fruit {
  id: number;
  kind: Kind;
  /** Whom it is thrown to, and for a giant their neighbour too, or `NONE`. */
  slot: number;
  partner: number;
  /** Units: the top of its arc, and how far it goes sideways from there to the floor. */
  x: number;
  y: number;
  drift: number;
  radius: number;
  /** When it is at the top, and the ticks that it takes to rise. */
  peak: number;
  rise: number;
  /** Whether it is in two, or has gone off. */
  parted: boolean;
  /** Its last cut: when, by whom (or `NONE`), with which hand, and the unit vector along it. */
  cutAt: number;
  cutBy: number;
  cutHand: number;
  cutX: number;
  cutY: number;
}

export function createFruit(traits: Partial<Fruit>): Fruit {
  return {
    id: 0,
    kind: "orange",
    slot: NONE,
    partner: NONE,
    x: 0,
    y: 0,
    drift: 0,
    radius: 50,
    peak: 0,
    rise: 100,
    parted: false,
    cutAt: 0,
    cutBy: NONE,
    cutHand: 0,
    cutX: 1,
    cutY: 0,
    ...traits,
  };
}

/** Fills in where a fruit is at a time. It starts and ends just under the arena. */
export function placeAt(fruit: Readonly<Fruit>, time: number, place: Point): Point {
  const way = (time - fruit.peak) / fruit.rise;
  place.x = fruit.x + fruit.drift * way;
  place.y = fruit.y + (ARENA_HEIGHT + fruit.radius - fruit.y) * way * way;
  return place;
}

/** The share of a bomb's flight, about its top, for which it is lit. */
const LIT_SHARE = 0.42;

/** A bomb is harmless low down, where it passes the arms of someone who is busy with fruit. */
export function isLit({ peak, rise }: Readonly<Fruit>, time: number): boolean {
  return Math.abs(time - peak) <= rise * LIT_SHARE;
}
