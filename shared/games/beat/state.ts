import type { Reaches } from "../../kit/reach.ts";

/** One place for one player to be, on one beat. Times are ticks of the round. */
export interface Note {
  slot: number;
  x: number;
  y: number;
  /** The centre of the lane that it was placed for. It is withdrawn if the lane moves. */
  lane: number;
  shownAt: number;
  due: number;
  /** Ticks for which it is to be held, or 0, and for how many it has been. */
  hold: number;
  held: number;
  /** Whose note on the same beat it is tied to: a neighbour's, the player's own, or `NONE`. */
  partner: number;
  /** Whether a hand is on it now. */
  covered: boolean;
  /** It is `touched` once a hand has been on it within its window, and `played` on the beat. */
  stage: "coming" | "touched" | "played" | "missed";
}

export interface BeatState {
  /** In the order in which they were shown. */
  notes: Note[];
  reaches: Reaches;
  /** The team's notes in this phrase. */
  played: number;
  missed: number;
  multiplier: number;
  /** By slot: notes played since the last miss, and the tick of the round of the latest. */
  streaks: number[];
  playedAt: number[];
}
