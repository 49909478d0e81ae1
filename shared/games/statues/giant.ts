/** When the giant sleeps, stirs and looks. */
import { chance } from "../../world/random.ts";
import type { WorldState } from "../../world/world.ts";
import type { PoseName } from "./poses.ts";
import type { Phase, StatuesState } from "./state.ts";

/** Ticks: 400 ms. */
export const GRACE_TICKS = 24;

/** A dance and its freeze. A `bluff` has only the warning, a `catnap` a short dance. */
export interface Turn {
  readonly pose?: PoseName;
  readonly twist?: "bluff" | "catnap" | "stare";
}

/** In order. After the last they come round again, but for the first. */
const TURNS: readonly Turn[] = [
  {},
  { pose: "up" },
  { twist: "bluff" },
  { pose: "wide" },
  { twist: "catnap" },
  { pose: "joined" },
  { twist: "stare" },
  { pose: "disco" },
  { twist: "catnap", pose: "up" },
  { twist: "stare", pose: "joined" },
];

/** Ticks. */
const DANCE = { least: 210, most: 330, catnap: 100 };
const WARNINGS = { "cant-lose": 84, easy: 84, normal: 60, hard: 30 };
const TO_STRIKE_A_POSE = 54;
const LOOK = { usual: 120, stare: 230 };

/** Ticks that a turn takes, roughly. */
export const TURN_TICKS = 480;

export function turnOf({ turn }: Pick<StatuesState, "turn">): Turn {
  return TURNS[turn === 0 ? 0 : 1 + (turn - 1) % (TURNS.length - 1)];
}

export function phaseAfter(state: StatuesState): Phase {
  if (state.phase === "dance") return "warning";
  if (state.phase === "warning") return turnOf(state).twist === "bluff" ? "dance" : "grace";
  return state.phase === "grace" ? "look" : "dance";
}

/** Ticks. */
export function lengthOf({ seed, round }: WorldState, phase: Phase, turn: number): number {
  const { pose, twist } = turnOf({ turn });
  switch (phase) {
    case "dance":
      if (twist === "catnap") return DANCE.catnap;
      return DANCE.least + Math.floor(chance(seed, turn, 0) * (DANCE.most - DANCE.least));
    case "warning":
      return WARNINGS[round.difficulty] + (pose ? TO_STRIKE_A_POSE : 0);
    case "grace":
      return GRACE_TICKS;
    case "look":
      return twist === "stare" ? LOOK.stare : LOOK.usual;
  }
}
