import type { Reaches } from "../../kit/reach.ts";
import type { Difficulty } from "../../world/world.ts";

/** Who cracks the glass, in the order in which they first come. Each makes its own kind of leak. */
export const VISITORS = ["clownfish", "swordfish", "shark", "crab", "octopus", "whale"] as const;
export type Visitor = (typeof VISITORS)[number];

export interface Crack {
  /** The player within whose reach it was put. Anybody may cover it. */
  slot: number;
  /** Units: the centre of their lane at the time. */
  lane: number;
  x: number;
  y: number;
  /** Who covers it in this tick, or `NONE`. */
  cover: number;
}

/** One crack, or several that a fissure joins. Times are ticks of `round.elapsed`. */
export interface Leak {
  id: number;
  visitor: Visitor;
  cracks: Crack[];
  /** Units a tick at which a crab drags its crack, there and back. */
  dx: number;
  dy: number;
  /** The visitor is on its way until then. */
  opensAt: number;
  /** When starfish plug it, if nobody has sealed it. */
  plugAt: number;
  /** From 0 to 1, at which it is sealed. */
  seal: number;
  /** When it was sealed or plugged, or 0. */
  closedAt: number;
}

export interface LeaksState {
  leaks: Leak[];
  /** From 0 to 1, at which the tank is full. */
  water: number;
  reaches: Reaches;
  /** By slot: when their next visitor sets off, and how many they have had. */
  dueAt: number[];
  visits: number[];
  whaleAt: number;
}

export interface Setting {
  /** Ticks for which a leak must be covered. */
  readonly sealTicks: number;
  /** Ticks between a player's visitors at the start. */
  readonly gapTicks: number;
  /** Seconds in which one open crack for each player fills the tank. */
  readonly fillSeconds: number;
}

export const SETTINGS: Readonly<Record<Difficulty, Setting>> = {
  "cant-lose": { sealTicks: 36, gapTicks: 260, fillSeconds: 90 },
  "easy": { sealTicks: 36, gapTicks: 260, fillSeconds: 90 },
  "normal": { sealTicks: 48, gapTicks: 210, fillSeconds: 50 },
  "hard": { sealTicks: 60, gapTicks: 150, fillSeconds: 22 },
};

/** Ticks from a visitor's setting off to its crack: time for a slow hand to get there first. */
export const WARNING_TICKS = 72;

/** Ticks for which a closed leak stays, to be seen. */
export const PATCH_TICKS = 70;

/** A crack's radius, as a share of the lanes' arm span. */
export const CRACK_SIZE = 0.07;

export function isOpen({ opensAt, closedAt }: Leak, now: number): boolean {
  return now >= opensAt && closedAt === 0;
}

/** Whether a leak has cracks in more than one lane. */
export function isShared({ cracks }: Leak): boolean {
  return cracks[0].slot !== cracks[cracks.length - 1].slot;
}
