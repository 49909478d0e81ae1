/** Which notes a song has, and when. It keeps no state: all follows from the seed and the step. */
import { isHelped } from "../../kit/helping_hand.ts";
import { chance } from "../../world/random.ts";
import type { WorldState } from "../../world/world.ts";

/** Ticks in an eighth note, at 112.5 beats a minute. The music has the same steps. */
export const STEP_TICKS = 16;
export const BEAT_TICKS = STEP_TICKS * 2;

/** A phrase is two bars, and a section three phrases: 12.8 s. */
const PHRASE_STEPS = 16;
export const PHRASE_TICKS = PHRASE_STEPS * STEP_TICKS;
const SECTION_TICKS = PHRASE_TICKS * 3;

/** Steps. The first bar only counts the band in. */
const COUNT_IN = 8;

/**
 * Each section's phrase, a letter for each step: `x` a plain note, `h` a held one, `s` one shared
 * with a neighbour, `b` one for both hands, and `w` one of a wave that runs down the band. `q` is a
 * quick note that is played from normal up, and `Q` one that only hard has.
 */
const PHRASES = {
  plain: "x...x...x...x.Q.",
  held: "h.......x.Q.x...",
  shared: "x.Q.s...x...s...",
  wave: "w..w..w..w......",
  both: "b...x.Q.b...x...",
  quick: "x.q.x.q.s...b...",
} as const;

export type Section = keyof typeof PHRASES;

const SECTIONS = Object.keys(PHRASES) as Section[];

const KINDS = { h: "held", s: "shared", b: "both" } as const;

/** A note as it is written, before it is fitted to a player's reach. */
export interface Written {
  readonly kind: "plain" | "held" | "shared" | "both";
  /** -1 for left and 1 for right. */
  readonly side: number;
  readonly high: boolean;
}

export function levelAt(tick: number): number {
  return Math.floor(tick / SECTION_TICKS);
}

/** After the last section they come round again, but for the first. */
export function sectionOf(level: number): Section {
  return SECTIONS[level === 0 ? 0 : 1 + (level - 1) % (SECTIONS.length - 1)];
}

/** What the player in a lane, counted from the left, is to play at a step. */
export function writtenAt(world: WorldState, lane: number, step: number): Written | undefined {
  if (step < COUNT_IN) return undefined;
  const { seed, players, round: { difficulty } } = world;
  const section = sectionOf(levelAt(step * STEP_TICKS));
  const phrase = Math.floor(step / PHRASE_STEPS);
  if (section === "wave") return waveAt(phrase, step % PHRASE_STEPS, lane / players.length);

  const letter = PHRASES[section][step % PHRASE_STEPS];
  const isQuick = letter === "q" || letter === "Q";
  const playsQuick = difficulty === "hard" || (difficulty === "normal" && letter === "q");
  if (letter === "." || (isQuick && (!playsQuick || isHelped(world, players[lane].slot)))) return;
  // Hands take turns by the half bar, and a quick note is a short move for the hand that just played.
  const half = Math.floor(step / 4);
  return {
    kind: KINDS[letter as keyof typeof KINDS] ?? "plain",
    side: (half % 2 === 0) === (chance(seed, phrase, 0) < 0.5) ? -1 : 1,
    high: (chance(seed, half, 1) < 0.5) !== isQuick,
  };
}

/** An arc over the head, one way and then back. `across` is from 0 up to 1 along the band. */
function waveAt(phrase: number, step: number, across: number): Written | undefined {
  const way = phrase % 2 === 0 ? 1 : -1;
  const delay = Math.floor(across * 4);
  const own = step - (way > 0 ? delay : 3 - delay);
  if (PHRASES.wave[own] !== "w") return undefined;
  const turn = own / 3;
  return { kind: "plain", side: turn < 2 ? -way : way, high: turn === 1 || turn === 2 };
}
