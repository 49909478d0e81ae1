/** Carries a guest to another origin, where the browser remembers nothing of the room. */
import {
  isVisit,
  type KeyValueStorage,
  recallRoom,
  rememberRoom,
  type RoomMemory,
} from "./storage.ts";

const PREFIX = "#pass=";

/** A fragment for the room's link. A browser sends fragments to no server. */
export function writePass(storage: KeyValueStorage, code: string): string {
  const { player, hostToken } = recallRoom(storage, code);
  return PREFIX + encodeURIComponent(JSON.stringify({ player, hostToken }));
}

/** A fragment that carries nothing but the token with which the host has offered their role. */
export function writeRolePass(roleToken: string): string {
  return PREFIX + encodeURIComponent(JSON.stringify({ roleToken }));
}

export function isPass(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/**
 * Makes this browser the guest in the pass. One that is someone here already keeps its own token, and
 * takes the other's seats over, so that a link from a stranger can't get at its role.
 */
export function takePass(storage: KeyValueStorage, code: string, fragment: string): void {
  const { player, hostToken, roleToken } = readPass(fragment);
  if (typeof roleToken === "string" && /^\w{22,128}$/.test(roleToken)) {
    rememberRoom(storage, code, { roleToken });
  }
  const own = recallRoom(storage, code);
  if (!own.hostToken && typeof hostToken === "string") rememberRoom(storage, code, { hostToken });
  if (!isVisit(player)) return;
  if (!own.player) return rememberRoom(storage, code, { player });
  const { token } = own.player;
  const visit = player.joined ? { ...player, token } : own.player;
  rememberRoom(storage, code, { player: visit, formerToken: player.token });
}

function readPass(fragment: string): RoomMemory {
  try {
    return { ...JSON.parse(decodeURIComponent(fragment.slice(PREFIX.length))) };
  } catch {
    return {};
  }
}
