import type { Reaches } from "../../kit/reach.ts";

/** What the giant is doing. His eyes open as `grace` starts, and he sees nothing until it ends. */
export type Phase = "dance" | "warning" | "grace" | "look";

/** Where a player's hands and head were. */
export interface Sample {
  /** Units: x then y for each, or empty for no sample. */
  places: number[];
  /** The joints that were seen. */
  seen: number;
}

export interface Dancer {
  /** The centre of their lane, and the tick of the round up to which they may be moving to it. */
  lane: number;
  settlesAt: number;
  last: Sample;
  sampledAt: number;
  /** How far their tracker wobbles from one sample to the next, in thousandths of an arm span. */
  noise: number;
  /** Samples' worth of dancing flat out: in this dance, and not yet paid for. */
  danced: number;
  unpaid: number;
  /** Where they froze, the samples judged since, and those in which they were away from there. */
  frozen: Sample;
  watched: number;
  strikes: number;
  caught: boolean;
  /** Whether they are in the pose that this freeze asks for. */
  posed: boolean;
}

export interface StatuesState {
  phase: Phase;
  /** Ticks of the phase: gone, and in all. */
  age: number;
  length: number;
  /** How many dances there have been before this one. */
  turn: number;
  /** From 0 at the table's end to 1 at the treasure, and how far the team is yet to slide back. */
  progress: number;
  setback: number;
  /** By slot. */
  dancers: Dancer[];
  reaches: Reaches;
}
