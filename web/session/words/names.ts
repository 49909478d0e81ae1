/** The names that nobody typed, in this page's language. */
import type { RoomView } from "../../../shared/protocol/control/room_view.ts";
import { botNameIndex } from "../../../shared/protocol/names.ts";
import { t } from "../../language/messages.ts";

export function offeredNames(): string[] {
  return t("join.offeredNames").split(",");
}

/** A bot is named after the animal at the same place in each language's list. */
export function withBotsNamed(room: RoomView): RoomView {
  const names = offeredNames();
  const people = room.players.filter(({ input }) => input !== "bot").map(({ name }) => name);
  function named<Player extends { name: string }>(player: Player): Player {
    const index = people.includes(player.name) ? -1 : botNameIndex(player.name);
    return index < 0 ? player : { ...player, name: t("roster.botName", { name: names[index] }) };
  }
  const { players, result, party } = room;
  return {
    ...room,
    players: players.map(named),
    result: result && { ...result, players: result.players.map(named) },
    party: party && { ...party, finale: party.finale && party.finale.map(named) },
  };
}
