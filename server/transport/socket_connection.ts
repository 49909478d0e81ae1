import { Buffer } from "node:buffer";
import type { Socket } from "node:net";
// @ts-types="@types/ws"
import { WebSocket } from "ws";
import { fitReason, LOST } from "../../shared/protocol/connection.ts";
import { ClientConnection, CLOSE, TOO_LARGE } from "./client_connection.ts";
import type { Upgraded } from "./upgrader.ts";

/** Frames messages. A room sends one snapshot to all its clients in a row, so it is framed once. */
export class Framer {
  #message?: Uint8Array;
  #frame = Buffer.alloc(0);

  /** One whole binary frame, as in RFC 6455, section 5.2. */
  frame(message: Uint8Array): Buffer {
    if (message === this.#message) return this.#frame;
    const { length } = message;
    const header = length < 126 ? 2 : length < 0x10000 ? 4 : 10;
    const frame = Buffer.allocUnsafe(header + length);
    frame[0] = 0x82;
    frame[1] = header === 2 ? length : header === 4 ? 126 : 127;
    if (header === 4) frame.writeUInt16BE(length, 2);
    if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
    frame.set(message, header);
    this.#message = message;
    return this.#frame = frame;
  }
}

/**
 * `ws` does the handshake, the closing, and whatever reading the short cut leaves. Messages go
 * straight to the socket in one write each: without compression, `ws` queues nothing of its own.
 */
export class SocketConnection extends ClientConnection {
  readonly #webSocket: WebSocket;
  readonly #socket: Socket;
  readonly #framer: Framer;

  constructor({ webSocket, socket, shortCut }: Upgraded, framer: Framer, onEnd: () => void) {
    super(onEnd);
    this.#webSocket = webSocket;
    this.#socket = socket;
    this.#framer = framer;
    shortCut.onMessage = (message) => this.receive(message);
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
    return this.#socket.writableLength;
  }

  protected write(message: Uint8Array): void {
    if (this.#webSocket.readyState !== WebSocket.OPEN) return;
    this.#socket.write(this.#framer.frame(message));
  }

  protected heartbeat(): void {
    this.#webSocket.ping();
  }

  protected end(reason: string, code: number): void {
    this.#webSocket.close(code, fitReason(reason));
    // An offender is read no further. `ws` would go on draining it from the next tick.
    if (code !== CLOSE.normal) setTimeout(() => this.#socket.pause());
  }
}
