import { CHEER_GAP_MS } from "../../shared/protocol/control/wire.ts";
import { TokenBucket } from "./token_bucket.ts";

/** One watcher's. The burst is for two cheers that the network has brought closer together. */
const OWN_LIMIT = { burst: 2, perSecond: 1000 / CHEER_GAP_MS };
/** The whole room's. More would hide the game, and each is a message to every page. */
const ROOM_LIMIT = { burst: 6, perSecond: 2 };

/** Holds the watchers' cheers to a rate. */
export class Cheers {
  readonly #room = new TokenBucket(ROOM_LIMIT);
  readonly #guests = new WeakMap<object, TokenBucket>();

  /** Counts a cheer if it is within the limits, and says whether it was. */
  allow(guest: object, now: number): boolean {
    const own = this.#guests.get(guest) ?? new TokenBucket(OWN_LIMIT);
    this.#guests.set(guest, own);
    return own.wait(now) === 0 && this.#room.wait(now) === 0 && own.take(now) &&
      this.#room.take(now);
  }
}
