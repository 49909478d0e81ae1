/** The demo: a visitor's hands, and beside them a drawn figure in place of a camera. */
import type { SeatRequest } from "../../shared/protocol/control/messages.ts";
import { t } from "../language/messages.ts";
import type { RoomMemory } from "../net/client/storage.ts";

/** The visitor comes first, so that theirs is the seat and the name that outlast the demo. */
export function demoSeats(name: string): SeatRequest[] {
  return [{ name, input: "pointer" }, { name: t("lobby.demoName"), input: "camera" }];
}

/** No other page has seats both with a camera and without. */
export function areDemoSeats(seats: readonly { input: string }[]): boolean {
  return new Set(seats.map(({ input }) => input === "camera")).size > 1;
}

/** A demo belongs to the browser that began it, at any address of the room, and to nobody else. */
export function isDemo({ player, hostToken }: RoomMemory, addressSaysSo: boolean): boolean {
  return player?.joined ? areDemoSeats(player.seats) : addressSaysSo && hostToken !== undefined;
}
