import type { Buffer } from "node:buffer";
import * as http from "node:http";
import * as https from "node:https";
import type { Socket } from "node:net";
import { pipeline } from "node:stream";
import { Refusal, responseHead } from "../http/responses/refusal.ts";
import { RELAY_ADDRESS, RELAY_SECRET, type RequestInfo } from "../http/requests/request_info.ts";
import { metrics } from "../metrics.ts";
import { HEARTBEAT_SECONDS } from "./client_connection.ts";

export interface Owner {
  url: string;
  secret: string;
}

/** Milliseconds for an owner to begin its answer. A frozen one accepts, and says nothing. */
const PATIENCE = 1500;

/** Milliseconds. An owner that misses three heartbeats has gone. */
const SILENCE = 3 * HEARTBEAT_SECONDS * 1000;

/** Of a client's own headers, only these mean anything to the owner. */
const PASSED = /^(authorization|sec-websocket-(key|version))$/;

/** These describe one connection, and not the answer. */
const HOP_BY_HOP = /^(connection|keep-alive|transfer-encoding|date)$/;

const UNREACHABLE = new Refusal(503, "relay", "Cannot reach the room's server: try again", 1);

function withoutHop(headers: http.IncomingHttpHeaders): http.IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
}

function countWhileOpen(carrier: Socket | http.ServerResponse): void {
  metrics.relayedConnections.inc();
  carrier.once("close", () => metrics.relayedConnections.dec());
}

/** Joins two sockets, until either ends. */
function splice(client: Socket, owner: Socket): void {
  for (const [from, to] of [[client, owner], [owner, client]]) {
    from.setNoDelay(true).on("error", () => from.destroy());
    // What was said last, such as the reason for closing, still gets through.
    from.on("close", () => to.destroySoon());
    from.pipe(to);
  }
  owner.setTimeout(SILENCE, () => owner.destroy());
}

/** Passes traffic to the server that owns its room, byte for byte, without reading messages. */
export class Relay {
  // The timeout drops a spare connection well before the owner would, so none is reused too late.
  readonly #plain = new http.Agent({ keepAlive: true, timeout: SILENCE });
  readonly #secure = new https.Agent({ keepAlive: true, timeout: SILENCE });

  /** Resolves once the owner has begun its answer. */
  ask(
    owner: Owner,
    info: RequestInfo,
    { method, headers, body }: { method?: string; headers: object; body?: Uint8Array },
  ): Promise<{ answer: http.IncomingMessage; socket?: Socket }> {
    const secure = owner.url.startsWith("https:");
    const upgrade = "sec-websocket-key" in headers && method === "GET";
    const request = (secure ? https : http).request(owner.url + info.url.pathname, {
      method,
      agent: secure ? this.#secure : this.#plain,
      headers: {
        ...Object.fromEntries(Object.entries(headers).filter(([name]) => PASSED.test(name))),
        ...(upgrade ? { connection: "Upgrade", upgrade: "websocket" } : {}),
        [RELAY_SECRET]: owner.secret,
        [RELAY_ADDRESS]: info.address,
      },
    });
    const { promise, resolve, reject } = Promise.withResolvers<
      { answer: http.IncomingMessage; socket?: Socket }
    >();
    // Destroying a request on a reused connection raises no error in Deno, so this can't wait for one.
    const timer = setTimeout(() => {
      reject(UNREACHABLE);
      request.destroy(UNREACHABLE);
      request.on("response", (answer) => answer.destroy());
      request.on("upgrade", (_, socket) => socket.destroy());
    }, PATIENCE);
    request.on("error", () => reject(UNREACHABLE));
    request.on("timeout", () => request.destroy());
    request.on("response", (answer) => resolve({ answer }));
    request.on("upgrade", (answer, socket: Socket, head) => {
      if (head.length > 0) socket.unshift(head);
      resolve({ answer, socket });
    });
    request.end(body);
    return promise.finally(() => clearTimeout(timer));
  }

  /** Opens a stream or, with a body, sends on one. */
  async passRequest(
    owner: Owner,
    info: RequestInfo,
    response: http.ServerResponse,
    body?: Uint8Array,
  ): Promise<void> {
    const { answer } = await this.ask(owner, info, { method: "POST", headers: {}, body });
    if (response.destroyed) return void answer.destroy();
    if (body) metrics.relayedUploads.inc();
    else countWhileOpen(response);
    response.writeHead(answer.statusCode!, withoutHop(answer.headers));
    // If either side fails, `pipeline` ends the other, and that is all there is to do.
    pipeline(answer, response, () => {});
  }

  async passUpgrade(
    owner: Owner,
    info: RequestInfo,
    request: http.IncomingMessage,
    client: Socket,
    head: Buffer,
  ): Promise<void> {
    const { answer, socket } = await this.ask(owner, info, request);
    if (client.destroyed) return void (socket ?? answer).destroy();
    if (!socket) {
      const headers = { ...withoutHop(answer.headers), connection: "close" };
      client.write(responseHead(answer.statusCode!, headers));
      return void pipeline(answer, client, () => client.destroy());
    }
    countWhileOpen(client);
    client.write(responseHead(101, answer.headers));
    if (head.length > 0) socket.write(head);
    splice(client, socket);
  }

  close(): void {
    this.#plain.destroy();
    this.#secure.destroy();
  }
}
