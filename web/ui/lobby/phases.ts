import type { Phase } from "../../../shared/world/world.ts";

/** Whether the room is waiting for a round to be started. */
export function isBetweenRounds(phase: Phase): boolean {
  return phase === "lobby" || phase === "results";
}
