import { hasRounds } from "../../../shared/games/modes.ts";
import type { RoomView } from "../../../shared/protocol/control/room_view.ts";
import { isBetweenRounds } from "../lobby/phases.ts";

/** What would be lost by going to the lobby, or to another game. */
export function atStake({ party, phase, game }: RoomView): "party" | "round" | undefined {
  if (party && !party.finale) return "party";
  return hasRounds(game) && !isBetweenRounds(phase) ? "round" : undefined;
}
