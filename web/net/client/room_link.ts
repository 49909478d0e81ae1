import type { Clock } from "../../../shared/protocol/clock.ts";
import type { Connection } from "../../../shared/protocol/connection.ts";
import { ConnectError } from "../transport/connect_error.ts";
import { pageClock } from "../frame_clock.ts";

export const PAGE_CLOCK: Clock = {
  now: () => pageClock.now(),
  after(ms: number, callback: () => void): () => void {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** Milliseconds between tries. Spread, so that a restarted server isn't met by everyone at once. */
const REDIAL_MS = { least: 150, spread: 300 };
/** Milliseconds before trying again a server that said there have been too many tries. */
const BACK_OFF_MS = 5000;
/**
 * Milliseconds after which another try starts beside a slow one, which may still win. The first few
 * follow quickly, since a balancer may have sent one to a frozen server and will send the next on.
 */
const DIAL_PATIENCE_MS = { atFirst: 800, later: 3000 };
const HASTY_TRIES = 8;
/** Milliseconds between looks at a quiet connection. */
const WATCH_MS = 500;
/**
 * Looks without a message, where 30 a second should come, before the connection counts as dead.
 * Counting looks and not time spares a page that was frozen, whose timer may fire before its
 * messages are delivered.
 */
const QUIET_LOOKS = 5;
/** The same while a password waits its turn to be checked, behind those of a whole class. */
const PATIENT_LOOKS = 20;

export interface LinkEvents {
  opened(): void;
  received(message: Uint8Array): void;
  /** The connection ended, or a try failed. Another try follows, unless the link is stopped. */
  lost(error?: ConnectError): void;
}

/** Keeps one connection to a room open, dialling again whenever it ends or falls silent. */
export class RoomLink {
  #connection: Connection | undefined;
  #cancel: (() => void) | undefined;
  #running = false;
  #looksLeft = 0;
  /** Tries since the last connection, and the newest of them. */
  #tries = 0;
  #newest: Promise<Connection> | undefined;

  constructor(
    private readonly connect: () => Promise<Connection>,
    private readonly clock: Clock,
    private readonly events: LinkEvents,
  ) {}

  start(): void {
    if (this.#running) return;
    this.#running = true;
    this.#dial();
  }

  stop(): void {
    this.#running = false;
    this.#hangUp("The page left");
  }

  /** Does nothing between connections. */
  send(message: Uint8Array): void {
    this.#connection?.send(message);
  }

  /** Allows the next message longer to come. */
  bePatient(): void {
    this.#looksLeft = PATIENT_LOOKS;
  }

  /** Gives up on this connection, and dials again. */
  drop(reason: string): void {
    this.#hangUp(reason);
    this.#redial();
  }

  #schedule(ms: number, callback: () => void): void {
    this.#cancel?.();
    this.#cancel = this.clock.after(ms, callback);
  }

  #dial(): void {
    const { atFirst, later } = DIAL_PATIENCE_MS;
    this.#schedule(++this.#tries <= HASTY_TRIES ? atFirst : later, () => this.#dial());
    const isWanted = (): boolean => this.#running && !this.#connection;
    const attempt = this.#newest = this.connect();
    attempt.then(
      (connection) => isWanted() ? this.#adopt(connection) : connection.close("Not needed"),
      (thrown) => {
        const error = thrown instanceof ConnectError ? thrown : undefined;
        const isAnswer = error?.status === 404 || error?.status === 429;
        if (isWanted() && (isAnswer || attempt === this.#newest)) this.#redial(error);
      },
    );
  }

  #redial(error?: ConnectError): void {
    const wait = REDIAL_MS.least + Math.random() * REDIAL_MS.spread;
    this.#schedule(error?.status === 429 ? BACK_OFF_MS : wait, () => this.#dial());
    this.events.lost(error);
  }

  #adopt(connection: Connection): void {
    this.#connection = connection;
    this.#tries = 0;
    this.#looksLeft = QUIET_LOOKS;
    connection.onMessage = (message) => {
      this.#looksLeft = QUIET_LOOKS;
      this.events.received(message);
    };
    connection.onClose = (reason) => this.drop(reason);
    this.#schedule(WATCH_MS, this.#watch);
    this.events.opened();
  }

  readonly #watch = (): void => {
    if (this.#looksLeft-- === 0) this.drop("The server fell silent");
    else this.#schedule(WATCH_MS, this.#watch);
  };

  #hangUp(reason: string): void {
    this.#cancel?.();
    const connection = this.#connection;
    this.#connection = undefined;
    if (!connection) return;
    connection.onMessage = connection.onClose = () => {};
    connection.close(reason);
  }
}
