/** Carries the key to a page's seats to the phone that is to be their camera. */
import { type KeyValueStorage, recallRoom, rememberRoom } from "./storage.ts";

const PREFIX = "#seat=";

/** A fragment for the room's link. A browser sends fragments to no server. */
export function writeSeatKey(key: string): string {
  return PREFIX + key;
}

/** Keeps any key in a link's fragment for the next hello, and says whether there was one. */
export function takeSeatKey(storage: KeyValueStorage, code: string, fragment: string): boolean {
  const seatKey = /^#seat=([\da-f]{32})/i.exec(fragment)?.[1].toLowerCase();
  if (!seatKey) return false;
  const { player } = recallRoom(storage, code);
  // It takes whatever seats the room says that it has, rather than ask for those it had before.
  rememberRoom(storage, code, {
    seatKey,
    player: player && { ...player, seats: [], joined: false },
  });
  return true;
}
