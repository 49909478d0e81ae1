import type { Rate } from "../../rooms/token_bucket.ts";

/** Bytes in the body of an API request, which holds a few short fields. */
export const MAX_BODY_BYTES = 4096;

/** The same for one with levels: 20 full ones, indented. An address may send a few of them at once. */
export const MAX_LEVELS_BODY_BYTES = 2 * 1024 * 1024;
export const LARGE_BODIES_AT_ONCE = 4;

/** Four players at 60 poses a second need 300. The burst is what a stall of 6 s lets go at once. */
export const MESSAGES: Rate = { burst: 2000, perSecond: 500 };

/** Bytes waiting for a client that doesn't read. Rooms stop sending long before this. */
export const MAX_BACKLOG_BYTES = 1024 * 1024;

/** Milliseconds in which a whole request must arrive. */
export const REQUEST_TIMEOUT_MS = 10_000;

/** Milliseconds for which a download may take nothing. A phone in a lift is back by then. */
export const DOWNLOAD_STALL_MS = 30_000;

// The rest are for one address. A class of 30 behind it can each slip four times in a row.

/**
 * A school of 1,000 pupils, in rooms of five. A browser keeps up to six sockets after it has loaded
 * the page, but not all of a school load it in the same minute and a half.
 */
export const AT_ONCE = { sockets: 4000, connections: 1000, rooms: 200 };

export const NEW_ROOMS: Rate = { burst: 120, perSecond: 1 / 5 };
export const WRONG_CODES: Rate = { burst: 150, perSecond: 1 / 5 };
export const WRONG_PASSWORDS: Rate = { burst: 150, perSecond: 1 / 5 };
