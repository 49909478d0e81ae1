import { rememberRoom, unlistRoom } from "../net/client/storage.ts";
import type { RoomClient } from "../net/client/room_client.ts";
import { storage } from "./page/device.ts";

/** Milliseconds between notes that the room is in use. Its view changes far more often. */
const NOTE_EVERY_MS = 60_000;

/** Keeps a room's entry in the home page's list true. */
export function keepListed(client: RoomClient, code: string): void {
  let noted: { kept: boolean; usedAt: number; names: readonly string[] } | undefined;
  client.subscribe(() => {
    const { room, refusal, joined, status } = client;
    if (refusal && ["missing", "deleted", "removed"].includes(refusal.reason)) {
      noted = undefined;
      return unlistRoom(storage, code);
    }
    if (!room || !joined || status !== "connected") return;
    const present = room.players.filter(({ input }) => input !== "bot").map(({ name }) => name);
    // Those who leave first were there all the same.
    const names = noted && noted.names.length > present.length ? noted.names : present;
    const isSame = noted?.kept === room.kept && noted.names.join() === names.join();
    if (isSame && Date.now() - noted!.usedAt < NOTE_EVERY_MS) return;
    noted = { kept: room.kept, usedAt: Date.now(), names };
    rememberRoom(storage, code, noted);
  });
}
