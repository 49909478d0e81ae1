/**
 * An ordered, reliable channel of binary messages. WebSocket is one, plain HTTP requests are
 * another, and tests supply a third with a fake clock.
 */
export interface Connection {
  /** Does nothing once closed, and never throws. The bytes must not be changed afterwards. */
  send(message: Uint8Array): void;
  /** Delivers what was already sent, then ends the connection. May be called more than once. */
  close(reason: string): void;
  /** Set by whoever uses the connection. */
  onMessage: (message: Uint8Array) => void;
  /** Called once, whichever end closed. */
  onClose: (reason: string) => void;
}

/** The reason for an end that neither side asked for. */
export const LOST = "The connection was lost";

/** Bytes in a message going up. A pose is about a hundred, and four seats' names under 1,500. */
export const MAX_MESSAGE_BYTES = 4096;

/** Bytes that a WebSocket's close frame has for its reason. Browsers throw on more. */
const MAX_REASON_BYTES = 123;

/** As many whole characters of a reason as a close frame holds. */
export function fitReason(reason: string): string {
  const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(MAX_REASON_BYTES));
  return reason.slice(0, read);
}
