import { type Connection, MAX_MESSAGE_BYTES } from "../../shared/protocol/connection.ts";
import { MAX_BACKLOG_BYTES, MESSAGES } from "../http/limits/limits.ts";
import { log, stackOf } from "../log.ts";
import { metrics, traffic } from "../metrics.ts";
import { TokenBucket } from "../rooms/token_bucket.ts";

/** WebSocket's close codes. */
export const CLOSE = { normal: 1000, policy: 1008, tooLarge: 1009, failure: 1011 } as const;

export const TOO_LARGE =
  `Cannot take the message: it is over the limit of ${MAX_MESSAGE_BYTES} bytes`;

/** Seconds. A room says nothing to a hidden tab, and proxies cut a connection quiet for a minute. */
export const HEARTBEAT_SECONDS = 15;

/** What a connection is on either transport: its limits, and that it ends exactly once. */
export abstract class ClientConnection implements Connection {
  onMessage: (message: Uint8Array) => void = () => {};
  onClose: (reason: string) => void = () => {};
  closed = false;
  readonly #messages = new TokenBucket(MESSAGES);
  #seconds = 0;
  readonly #onEnd: () => void;

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
  }

  /** Bytes written and not yet taken by the network. */
  protected abstract get backlog(): number;
  protected abstract write(message: Uint8Array): void;
  /** Sends something that the page never sees. */
  protected abstract heartbeat(): void;
  /** Tells the client why, and lets go of the socket soon, whatever the client does. */
  protected abstract end(reason: string, code: number): void;

  send(message: Uint8Array): void {
    if (this.closed) return;
    traffic.sent += message.length;
    this.write(message);
  }

  close(reason: string, code: number = CLOSE.normal): void {
    if (this.closed) return;
    this.closed = true;
    this.end(reason, code);
    this.#onEnd();
    try {
      this.onClose(reason);
    } catch (error) {
      logFailure(error);
    }
  }

  /** Called once a second, so that no message has to read a clock. */
  sweep(): void {
    if (++this.#seconds % HEARTBEAT_SECONDS === 0) this.heartbeat();
    if (this.backlog > MAX_BACKLOG_BYTES) {
      this.refuse("backlog", "Cannot go on sending: nothing is being read");
    }
  }

  refuse(label: string, reason: string, code: number = CLOSE.policy): void {
    if (this.closed) return;
    metrics.refusals.inc({ reason: label });
    log.info("connection_refused", { reason: label });
    this.close(reason, code);
  }

  /** Counts anything that arrives against the rate. False once the connection has ended. */
  protected charge(): boolean {
    if (!this.#messages.take(this.#seconds * 1000)) {
      this.refuse(
        "flood",
        `Cannot take so many messages: the limit is ${MESSAGES.perSecond} a second`,
      );
    }
    return !this.closed;
  }

  protected receive(message: Uint8Array): void {
    if (!this.charge()) return;
    traffic.received += message.length;
    try {
      this.onMessage(message);
    } catch (error) {
      logFailure(error);
      this.close("Cannot go on: the server failed, and has logged why", CLOSE.failure);
    }
  }
}

function logFailure(error: unknown): void {
  log.error("connection_failed", { error: stackOf(error) });
}
