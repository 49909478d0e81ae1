import type { Buffer } from "node:buffer";
// @ts-types="@types/ws"
import { type ServerOptions, WebSocket, WebSocketServer } from "ws";
import { fitReason, LOST, MAX_MESSAGE_BYTES } from "../../shared/protocol/connection.ts";
import { PARTING_MS } from "../http/responses/refusal.ts";
import { ClientConnection, CLOSE, TOO_LARGE } from "./client_connection.ts";

/** `ws` closes on an oversized message by itself, with a code but no words. */
class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === CLOSE.tooLarge ? TOO_LARGE : reason);
  }
}

/** Makes WebSockets of the requests that it is handed, and answers a bad handshake itself. */
export function createSocketServer(): WebSocketServer {
  const options: ServerOptions & { closeTimeout: number } = {
    noServer: true,
    clientTracking: false,
    perMessageDeflate: false,
    maxPayload: MAX_MESSAGE_BYTES,
    closeTimeout: PARTING_MS,
    WebSocket: ExplainingSocket as typeof WebSocket,
  };
  return new WebSocketServer(options);
}

/** A client on a WebSocket. */
export class SocketConnection extends ClientConnection {
  readonly #webSocket: WebSocket;

  constructor(webSocket: WebSocket, onEnd: () => void) {
    super(onEnd);
    this.#webSocket = webSocket;
    webSocket.on("message", (data, isBinary) => {
      if (isBinary) this.receive(data as Buffer);
      else this.refuse("bad_message", "Cannot take the message: it is text, and should be binary");
    });
    webSocket.on("ping", () => this.charge());
    webSocket.on("pong", () => this.charge());
    webSocket.on("close", (_, reason) => this.close(reason.toString() || LOST));
    webSocket.on("error", (error: Error & { code?: string }) => {
      if (error.code?.endsWith("_LENGTH")) this.refuse("message_too_large", TOO_LARGE);
      else this.refuse("bad_message", `Cannot read the socket: ${error.message}`);
    });
  }

  protected get backlog(): number {
    return this.#webSocket.bufferedAmount;
  }

  protected write(message: Uint8Array): void {
    this.#webSocket.send(message);
  }

  protected heartbeat(): void {
    this.#webSocket.ping();
  }

  protected end(reason: string, code: number): void {
    this.#webSocket.close(code, fitReason(reason));
    // An offender is read no further. `ws` would go on draining it from the next tick.
    if (code !== CLOSE.normal) setTimeout(() => this.#webSocket.pause());
  }
}
