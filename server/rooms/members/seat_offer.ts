/**
 * A page whose camera is in use offers its seats under a key, which it shows as a QR code. The key
 * works once, while that page stays connected, and gives the seats alone: not its token or its role.
 */
import type { Client } from "./client.ts";
import type { Presence } from "./presence.ts";
import { notPossible } from "./refusals.ts";
import { hashToken } from "./secrets.ts";

export const STALE_OFFER = notPossible("stale-offer");

/** Null takes the offer back. */
export function offerSeats(client: Client, key: string | null): void {
  client.seatKeyHash = key === null ? undefined : hashToken(key);
}

/** The page that has seats on offer under this key. */
export function findOffer(presence: Presence, key: string | undefined): Client | undefined {
  if (key === undefined) return undefined;
  const hash = hashToken(key);
  return presence.clients.find((client) => client.seatKeyHash === hash && client.slots.length > 0);
}
