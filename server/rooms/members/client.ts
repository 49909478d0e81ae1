import type { Connection } from "../../../shared/protocol/connection.ts";
import type { Hint } from "../../../shared/body/hints.ts";
import type {
  PageRole,
  Refusal,
  ServerMessage,
} from "../../../shared/protocol/control/messages.ts";
import { encodeControl, SEAT_HOLD_MS } from "../../../shared/protocol/control/wire.ts";
import type { GuestRecord } from "../../store/record.ts";
import { TokenBucket } from "../token_bucket.ts";
import type { Subscription } from "../replicator.ts";

/** Control messages. A hand on a slider makes a few a second; each may cost a write to the store. */
export const COMMAND_LIMIT = { perSecond: 20, burst: 60 };

/** Milliseconds allowed for a hello. */
const HELLO_MS = 10_000;
/** Milliseconds of silence after which a player is shown as not connected: longer than a page waits. */
const QUIET_MS = 5000;
/** Milliseconds for which a page that said it was hidden may be frozen and keep its connection. */
const HIDDEN_MS = 10 * 60_000;

/** Counts wrong passwords against whatever the connection came from. */
export interface PasswordGuard {
  mayTryPassword(): boolean;
  onWrongPassword(): void;
}

/** One connection to a room, from before its hello until it closes. */
export class Client {
  /** Set once it has been let in. */
  guest: GuestRecord | undefined;
  subscription: Subscription | undefined;
  /** The slots whose bodies it may move. */
  slots: readonly number[] = [];
  /** What its camera says would help it to see the player in each slot. */
  hints: readonly { slot: number; hint: Hint }[] = [];
  /** Set while it offers its seats to a phone. */
  seatKeyHash: string | undefined;
  greeted = false;
  open = true;
  role: PageRole = "player";
  /** It is past the join form: it plays, watches or is a big screen. */
  entered = false;
  /** Its tab is in the background, where it may be frozen for minutes. */
  hidden = false;
  /** It has said nothing for a while, and is shown as not connected. */
  quiet = false;
  heardAt: number;
  /** The newest room view that it was sent. */
  view: Uint8Array | undefined;
  /** The same for the list of guests, which only the host is sent. */
  guestsView: Uint8Array | undefined;

  #readAt: number;
  readonly #commands = new TokenBucket(COMMAND_LIMIT);

  constructor(
    readonly connection: Connection,
    readonly guard: PasswordGuard | undefined,
    readonly arrivedAt: number,
  ) {
    this.heardAt = this.#readAt = arrivedAt;
  }

  send(message: ServerMessage): void {
    this.connection.send(encodeControl(message));
  }

  /** Says why, and closes. */
  dismiss(refusal: Refusal, cause: string = refusal.reason): void {
    this.send({ type: "goodbye", refusal });
    this.connection.close(cause);
  }

  /**
   * A page acknowledges snapshots from its message handler, which runs even where timers are held
   * back. One that has stopped is sent no more room views either, so that none pile up for it.
   */
  get isReading(): boolean {
    return this.subscription?.status !== "behind";
  }

  hasFallenQuiet(now: number): boolean {
    return !this.quiet && now - this.heardAt >= QUIET_MS;
  }

  /** Whether it has kept the room waiting too long: for a hello, for any word, or to read. */
  isOverdue(now: number): boolean {
    if (!this.greeted) return now - this.arrivedAt >= HELLO_MS;
    // Until its hello is answered, it is the room that keeps the client waiting.
    if (!this.guest) this.heardAt = now;
    if (this.isReading) this.#readAt = now;
    const waited = now - Math.min(this.heardAt, this.#readAt);
    return waited >= (this.hidden ? HIDDEN_MS : SEAT_HOLD_MS);
  }

  /** Counts a control message, and says whether it is within the limit. */
  mayCommand(now: number): boolean {
    return this.#commands.take(now);
  }
}
