/** How control messages tween, and their few constants. The page needs no more than this file. */
import { KIND, ProtocolError } from "../kinds.ts";

/** Raised whenever a message, or the step that both ends run, changes. */
export const PROTOCOL_VERSION = 2;

export const DIFFICULTIES = ["easy", "normal", "hard", "cant-lose"] as const;
/** The ways in which a person plays. A seat's input may also be `bot`. */
export const INPUTS = ["camera", "pointer", "keyboard"] as const;

/** What a page is to its guest. Only a player's page has seats, and with none it watches. */
export const PAGE_ROLES = ["player", "screen"] as const;

/** Milliseconds for which a seat waits for a page that has dropped: time to walk back into Wi-Fi. */
export const SEAT_HOLD_MS = 60_000;
/** Milliseconds for which a link that moves the host's role works: time to find the other device. */
export const ROLE_OFFER_MS = 10 * 60_000;
/** As many people as one camera can tell apart. */
export const MAX_SEATS_PER_CONNECTION = 4;
/** Seconds. From a quick go to about as long as arms stay up. */
export const ROUND_SECONDS = { min: 15, usual: 75, max: 300 } as const;
/** UTF-16 units. Room for a passphrase. */
export const MAX_PASSWORD_LENGTH = 128;
/** Milliseconds for which a hand stays up to say "ready". A passing swing is shorter. */
export const READY_HOLD_MS = 1000;
/** Milliseconds from one cheer of a watcher's to their next. */
export const CHEER_GAP_MS = 2000;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: true });

export function encodeControl<Message extends { type: string }>(message: Message): Uint8Array {
  const bytes = encoder.encode(` ${JSON.stringify(message)}`);
  bytes[0] = KIND.control;
  return bytes;
}

/** The JSON in a control message, not yet checked. */
export function readControl(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decoder.decode(bytes.subarray(1)));
  } catch {
    throw new ProtocolError("Cannot read control message: it is not JSON in UTF-8");
  }
}
