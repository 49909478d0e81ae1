import type { Buffer } from "node:buffer";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { MAX_UPLOAD_BYTES } from "../../shared/protocol/frames.ts";
import { readBody } from "../http/requests/body.ts";
import type { AddressCaps } from "../http/limits/address_caps.ts";
import { Refusal } from "../http/responses/refusal.ts";
import type { RequestInfo } from "../http/requests/request_info.ts";
import type { RoomFinder } from "../http/requests/room_finder.ts";
import { metrics } from "../metrics.ts";
import type { ClientConnection } from "./client_connection.ts";
import { followsRedirects, redirectRequest, redirectUpgrade } from "./redirect.ts";
import type { Relay } from "./relay.ts";
import { createSocketServer, SocketConnection } from "./socket_connection.ts";
import { StreamConnection } from "./stream_connection.ts";

/** `/play/CODE` opens a connection, and `/play/CODE/STREAM/NUMBER` sends on one. */
const PATH = /^\/play\/([A-Za-z]+)(?:\/([\da-f-]{36})\/(\d{1,12}))?$/;

const NO_SUCH_PATH = new Refusal(404, "not_found", "Cannot connect: the path should be /play/CODE");

/** The same whether or not the room exists, so that it is no way to try codes. */
const ENDED = new Refusal(410, "stream_ended", "Cannot send: the connection has ended");

/** Connects pages to rooms, on either transport. These requests are many, so they go round oak. */
export class Play {
  readonly #sockets = createSocketServer();
  readonly #connections = new Set<ClientConnection>();
  readonly #streams = new Map<string, StreamConnection>();
  readonly #sweeper = setInterval(() => this.#connections.forEach((each) => each.sweep()), 1000);

  constructor(
    private readonly finder: RoomFinder,
    private readonly relay: Relay,
    private readonly caps: AddressCaps,
  ) {}

  async upgrade(
    info: RequestInfo,
    request: IncomingMessage,
    socket: Socket,
    head: Buffer,
  ): Promise<void> {
    const [, code, id] = PATH.exec(info.url.pathname) ?? [];
    if (!code || id) throw NO_SUCH_PATH;
    this.caps.note(info, socket);
    const found = await this.finder.find(code, info);
    if (found.kind === "elsewhere" && followsRedirects(info, request)) {
      return redirectUpgrade(found, socket);
    }
    this.#count(info, code, socket);
    if (found.kind === "elsewhere") {
      return await this.relay.passUpgrade(found, info, request, socket, head);
    }
    this.#sockets.handleUpgrade(request, socket, head, (webSocket) => {
      const connection = this.#track(
        "websocket",
        (onEnd) => new SocketConnection(webSocket, onEnd),
      );
      found.room.accept(connection, this.finder.passwordGate(info));
    });
  }

  async request(
    info: RequestInfo,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const [, code, id, number] = PATH.exec(info.url.pathname) ?? [];
    if (!code || request.method !== "POST") throw NO_SUCH_PATH;
    this.caps.note(info, request.socket);
    const body = await readBody(request, MAX_UPLOAD_BYTES).catch((refusal: Refusal) => {
      this.#streams.get(id)?.close(refusal.message);
      throw refusal;
    });
    if (!id) return await this.#openStream(code, info, response);

    const stream = this.#streams.get(id);
    if (stream) {
      stream.upload(Number(number), body);
      return void response.writeHead(204).end();
    }
    // Looking a code up reads the store and wakes the room, so it counts here as anywhere else.
    const found = await this.finder.find(code, info).catch(() => undefined);
    if (found?.kind !== "elsewhere") throw ENDED;
    await this.relay.passRequest(found, info, response, body);
  }

  async #openStream(code: string, info: RequestInfo, response: ServerResponse): Promise<void> {
    const found = await this.finder.find(code, info);
    if (found.kind === "elsewhere" && followsRedirects(info, response.req)) {
      return redirectRequest(found, response);
    }
    this.#count(info, code, response);
    if (response.destroyed) return;
    if (found.kind === "elsewhere") return await this.relay.passRequest(found, info, response);
    const id = crypto.randomUUID();
    const stream = this.#track("http", (onEnd) =>
      new StreamConnection(id, response, () => {
        this.#streams.delete(id);
        onEnd();
      }));
    this.#streams.set(id, stream);
    found.room.accept(stream, this.finder.passwordGate(info));
  }

  /** Counts a connection against its address for as long as it lasts, be it run here or relayed. */
  #count({ address }: RequestInfo, code: string, carrier: Socket | ServerResponse): void {
    if (!carrier.destroyed) {
      carrier.once("close", this.caps.holdConnection(address, code.toUpperCase()));
    }
  }

  #track<T extends ClientConnection>(transport: string, open: (onEnd: () => void) => T): T {
    const connection = open(() => {
      this.#connections.delete(connection);
      metrics.connections.dec({ transport });
    });
    this.#connections.add(connection);
    metrics.connections.inc({ transport });
    return connection;
  }

  close(): void {
    clearInterval(this.#sweeper);
    for (const connection of this.#connections) connection.close("The server is restarting");
  }
}
