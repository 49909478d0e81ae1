import type { Buffer } from "node:buffer";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
// @ts-types="@types/ws"
import { type ServerOptions, WebSocket, WebSocketServer } from "ws";
import { MAX_MESSAGE_BYTES } from "../../shared/protocol/connection.ts";
import { PARTING_MS } from "../http/refusal.ts";
import { CLOSE, TOO_LARGE } from "./client_connection.ts";
import { readInPlace } from "./read_in_place.ts";
import { ShortCut } from "./short_cut.ts";

/** A WebSocket and what lies under it. Messages come from both `webSocket` and `shortCut`. */
export interface Upgraded {
  readonly webSocket: WebSocket;
  readonly socket: Socket;
  readonly shortCut: ShortCut;
}

/** `ws` closes on an oversized message by itself, with a code but no words. */
class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === CLOSE.tooLarge ? TOO_LARGE : reason);
  }
}

const OPTIONS: ServerOptions & { closeTimeout: number } = {
  noServer: true,
  clientTracking: false,
  perMessageDeflate: false,
  maxPayload: MAX_MESSAGE_BYTES,
  closeTimeout: PARTING_MS,
  WebSocket: ExplainingSocket as typeof WebSocket,
};

/** Makes WebSockets of requests. */
export class Upgrader {
  readonly #server = new WebSocketServer(OPTIONS);

  /** Answers a bad handshake itself, and then never calls back. */
  upgrade(
    request: IncomingMessage,
    socket: Socket,
    head: Buffer,
    onOpen: (upgraded: Upgraded) => void,
  ): void {
    this.#server.handleUpgrade(request, socket, head, (webSocket) => {
      const shortCut = new ShortCut();
      shortCut.onOther = (bytes) => socket.emit("data", bytes);
      readInPlace(socket, (bytes, length) => shortCut.take(bytes, length));
      onOpen({ webSocket, socket, shortCut });
    });
  }
}
