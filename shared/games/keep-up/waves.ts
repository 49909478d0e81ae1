import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import type { Difficulty, WorldState } from "../../world/world.ts";

/** Ticks. A party's round has five waves. */
export const WAVE_TICKS = 15 * TICKS_PER_SECOND;

/** The wave after which no ball is added, and the air no longer quickens. */
const LAST_WAVE = 8;

interface Setting {
  /** For one player. Each further one brings `LIVES_EACH` of this again. */
  readonly lives: number;
  /** Factors on the number of balls, and on gravity. */
  readonly crowd: number;
  readonly pull: number;
  /** Under 1, so that a ball dies down on a limb that is merely held out. */
  readonly bounciness: number;
}

const SETTINGS: Record<Difficulty, Setting> = {
  "easy": { lives: 12, crowd: 0.8, pull: 0.7, bounciness: 0.75 },
  "normal": { lives: 9, crowd: 1, pull: 0.9, bounciness: 0.6 },
  "hard": { lives: 3, crowd: 1.25, pull: 1.1, bounciness: 0.55 },
  "cant-lose": { lives: 0, crowd: 1, pull: 0.6, bounciness: 0.85 },
};

const LIVES_EACH = 0.35;

/** The share by which each wave adds to gravity. */
const PULL_PER_WAVE = 0.06;

function teamSize(world: WorldState): number {
  return Math.max(1, world.players.length);
}

/** How many balls are in play: about one for two players at first, and one each by the fifth wave. */
export function ballsWanted(world: WorldState): number {
  const { level, difficulty } = world.round;
  const players = teamSize(world);
  const balls = 0.9 + players / 2 + Math.min(level, LAST_WAVE) * (0.55 + 0.07 * players);
  return Math.max(1, Math.floor(balls * SETTINGS[difficulty].crowd));
}

/** The factor on every ball's gravity. */
export function pullOf({ round }: WorldState): number {
  return SETTINGS[round.difficulty].pull * (1 + Math.min(round.level, LAST_WAVE) * PULL_PER_WAVE);
}

export function bouncinessOf({ round }: WorldState): number {
  return SETTINGS[round.difficulty].bounciness;
}

/** Gives a larger team more lives, as it has more balls. Nobody's leaving ends the round. */
export function fitLives(world: WorldState): void {
  const { round } = world;
  const full = Math.round(
    SETTINGS[round.difficulty].lives * (1 + (teamSize(world) - 1) * LIVES_EACH),
  );
  if (full === round.maxLives) return;
  // In proportion, and rounded to the nearest, so that leaving and coming back earns nothing.
  const share = round.maxLives > 0 ? round.lives / round.maxLives : 1;
  round.lives = Math.max(1, Math.round(full * share));
  round.maxLives = full;
}
