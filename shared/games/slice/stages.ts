import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import type { Difficulty, WorldState } from "../../world/world.ts";

/** Ticks. Each stage brings something new. */
export const STAGE_TICKS = 12 * TICKS_PER_SECOND;

/** The stage, from 0, at which each thing first comes. */
export const FIRST_STAGE = { giants: 1, bombs: 2, bunches: 3, wind: 4, stars: 5 } as const;

interface Setting {
  readonly lives: number;
  /** Ticks in which a fruit rises, and between two volleys, in the first stage. */
  readonly rise: number;
  readonly gap: number;
  /** The chance that a lone player's volley has a bomb. */
  readonly bombs: number;
}

const SETTINGS: Record<Difficulty, Setting> = {
  "cant-lose": { lives: 0, rise: 120, gap: 125, bombs: 0.15 },
  "easy": { lives: 5, rise: 120, gap: 135, bombs: 0.25 },
  "normal": { lives: 3, rise: 100, gap: 115, bombs: 0.5 },
  "hard": { lives: 2, rise: 72, gap: 85, bombs: 0.9 },
};

/** Each stage is this share quicker than the first, up to the last that quickens. */
const QUICKENING = 0.03;
const LAST_STAGE = 10;

export function settingOf({ round }: WorldState): Setting {
  return SETTINGS[round.difficulty];
}

/** The factor on the times of the first stage. */
export function tempoOf({ round }: WorldState): number {
  return 1 - Math.min(round.level, LAST_STAGE) * QUICKENING;
}

/** A team has one more heart for every three players, as it has more arms to go astray. */
export function livesOf(world: WorldState): number {
  const { lives } = settingOf(world);
  return lives > 0 ? lives + Math.floor(world.players.length / 3) : 0;
}
