import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import type { Difficulty, WorldState } from "../../world/world.ts";

/** Ticks. Each stage brings something new. */
export const STAGE_TICKS = 12 * TICKS_PER_SECOND;

/** The stage, from 0, at which each thing first comes. */
export const FIRST_STAGE = { slopes: 1, links: 2, dropIns: 2, tide: 3, runners: 4, crowds: 5 };

interface Setting {
  readonly lives: number;
  /** Ticks that a walker waits at the brink of a ledge before it jumps. */
  readonly patience: number;
  /** Units a second, under an umbrella. */
  readonly fall: number;
  /** Ticks between two parades, in which arms can rest. */
  readonly rest: number;
}

const SETTINGS: Record<Difficulty, Setting> = {
  "cant-lose": { lives: 0, patience: 420, fall: 85, rest: 300 },
  "easy": { lives: 10, patience: 420, fall: 85, rest: 330 },
  "normal": { lives: 7, patience: 270, fall: 110, rest: 280 },
  "hard": { lives: 3, patience: 130, fall: 170, rest: 170 },
};

export function settingOf({ round }: WorldState): Setting {
  return SETTINGS[round.difficulty];
}

/** Each further player brings this share of a lone one's hearts, as they bring one more gap. */
const LIVES_EACH = 0.3;

export function livesOf(world: WorldState): number {
  const further = Math.max(0, world.players.length - 1);
  return Math.round(settingOf(world).lives * (1 + further * LIVES_EACH));
}
