import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";

/** Ticks between looks at hands and cameras, which change no faster than people move. */
export const LOOK_TICKS = 6;

/** Ticks of each wait in the flow from lobby to results. */
export const WAITS = {
  /** The countdown to a new round, under its picture of how to play. */
  howTo: ticks(5),
  /** The countdown after a pause, a restart or a practice. */
  resume: ticks(3),
  /** Every camera is empty for this long before a pause: longer than tracking is lost in a spin. */
  empty: ticks(2),
  /** A party's results: the score, the slow replay, and time to read the awards. */
  results: ticks(16),
  /** The results of a party's last round, before its finale. */
  beforeFinale: ticks(10),
  /** Arms that go up this soon after a round are cheering, and are not asking for anything. */
  cheering: ticks(5),
  /** Once half the players are ready, the others have this long. */
  stragglers: ticks(10),
  /** A round that is due waits this long at most for someone who is at their cards. */
  choosing: ticks(20),
  /** A result that can't be stored is shown after this long: an outage ends, but a full disk lasts. */
  unstored: ticks(12),
} as const;

export function ticks(seconds: number): number {
  return seconds * TICKS_PER_SECOND;
}

export function countBits(mask: number): number {
  return mask === 0 ? 0 : 1 + countBits(mask & mask - 1);
}
