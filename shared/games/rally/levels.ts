import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import type { Difficulty, WorldState } from "../../world/world.ts";

/** Points that win a match. */
export const MATCH_POINTS = 7;

/** How hard Rally is just now. Lengths are units, and speeds units a second. */
export interface Setting {
  readonly balls: number;
  readonly serveSpeed: number;
  readonly topSpeed: number;
  /** A factor on the width of the team's paddles. */
  readonly teamWidth: number;
  readonly rivalWidth: number;
  readonly rivalSpeed: number;
  /** How far the computer may misjudge a ball at the serve's speed. A faster one fools it more. */
  readonly rivalSlip: number;
}

/** Matches that the team may lose before its round is over. */
export const LIVES: Record<Difficulty, number> = { easy: 3, normal: 2, hard: 1, "cant-lose": 0 };

/** Factors on the ball's speed, on the team's paddles and on the computer's skill. */
const FACTORS: Record<Difficulty, { pace: number; teamWidth: number; skill: number }> = {
  "easy": { pace: 0.8, teamWidth: 1.15, skill: 0.85 },
  "normal": { pace: 1, teamWidth: 1, skill: 1 },
  "hard": { pace: 1.25, teamWidth: 0.85, skill: 1.2 },
  "cant-lose": { pace: 0.7, teamWidth: 1.15, skill: 0.75 },
};

/** The match after which nothing gets harder. */
const LAST_LEVEL = 5;

/** By the number of players: enough balls that nobody waits long for one. */
const BALLS = [1, 1, 1, 2, 2, 2, 3, 3, 3];

/** Ticks after which one more ball joins, so that every round builds to a finish. */
const EXTRA_BALL_AT = 40 * TICKS_PER_SECOND;

/** Each match won brings a faster ball and a better computer, as does a larger team. */
export function settingOf({ round, players }: WorldState): Setting {
  const { pace, teamWidth, skill } = FACTORS[round.difficulty];
  const level = Math.min(round.level, LAST_LEVEL);
  const balls = BALLS[players.length];
  const sharpness = skill * (1 + 0.3 * level);
  return {
    balls: balls + (round.elapsed >= EXTRA_BALL_AT ? 1 : 0),
    serveSpeed: 560 * pace * (1 + 0.1 * level),
    topSpeed: 1150 * pace * (1 + 0.05 * level),
    teamWidth,
    rivalWidth: 190 + 45 * balls,
    rivalSpeed: (180 + 270 * balls) * sharpness * pace,
    rivalSlip: 180 / sharpness,
  };
}
