import type { Phase } from "../../../shared/world/world.ts";

/** Whether the room is waiting for a round to be started. */
export function isGathering(phase: Phase): boolean {
  return phase === "lobby" || phase === "results";
}
