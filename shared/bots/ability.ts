import type { Side } from "../body/skeleton.ts";
import { REACTION_TICKS } from "./aim.ts";

/** How quick and how mobile a bot is. Lengths are arm spans, and a span is about 1.75 m. */
export interface Ability {
  /** From seeing something to acting on it. */
  readonly reactionTicks: number;
  /** Spans a second. */
  readonly handSpeed: number;
  /** How far its chest can get from the middle of its lane, and below its standing height. */
  readonly stray: number;
  readonly crouch: number;
  /** The one arm that it uses, if it doesn't use both. */
  readonly arm?: Side;
}

/** A fit adult who has played before: a hand makes 4 m/s. */
export const PRACTISED: Ability = {
  reactionTicks: REACTION_TICKS,
  handSpeed: 2.3,
  stray: Infinity,
  crouch: 0.24,
};
