import { Buffer } from "node:buffer";
import { createServer, request } from "node:http";
import type { Socket } from "node:net";
import type { Assets } from "../../../server/assets/assets.ts";
import type { Directory, Location } from "../../../server/cluster/directory.ts";
import { listen, SERVER_OPTIONS } from "../../../server/http/ports/listener.ts";
import type { PasswordGate } from "../../../server/http/requests/room_finder.ts";
import type { Endpoints } from "../../../server/http/addresses/sharing.ts";
import { jsonLog, log } from "../../../server/log.ts";
import type { Room } from "../../../server/rooms/room.ts";
import { Site, type SiteOptions } from "../../../server/site.ts";
import type { Connection } from "../../../shared/protocol/connection.ts";
import { openSocket } from "../../../web/net/transport/socket.ts";
import { openStream } from "../../../web/net/transport/stream.ts";
import { until } from "../until.ts";

export const SECRET = "between-servers";

/** The server's log, kept out of the tests' output. */
export const logged: string[] = [];
Object.assign(log, jsonLog((line) => logged.push(line)));

/** What one end of a connection has seen. */
export function watch(connection: Connection) {
  const seen = {
    connection,
    messages: [] as number[][],
    reasons: [] as string[],
    closed: () => until("the connection close", () => seen.reasons[0], { everyMs: 2 }),
    got: (count: number) =>
      until(`${count} messages`, () => seen.messages.length >= count, { everyMs: 2 }),
  };
  connection.onMessage = (message) => seen.messages.push([...message]);
  connection.onClose = (reason) => seen.reasons.push(reason);
  return seen;
}

/** A page's connection to KQRT by WebSocket, with no fallback. */
async function watchSocket(url: string) {
  const socket = await openSocket(`${url}/play/KQRT`, 30_000);
  if (typeof socket === "string") throw new Error(`Cannot open a socket: it was ${socket}`);
  return watch(socket);
}

/** The same by plain requests. */
async function watchStream(url: string) {
  return watch(await openStream(`${url}/play/KQRT`));
}

export const TRANSPORTS = { "a WebSocket": watchSocket, "plain requests": watchStream };

/** Sends every message back, so that a test of the transports needs no game. */
class EchoRoom {
  clients: (ReturnType<typeof watch> & { gate: PasswordGate })[] = [];
  token?: string;

  accept(connection: Connection, gate: PasswordGate) {
    const client = Object.assign(watch(connection), { gate });
    connection.onMessage = (message) => {
      if (message[0] === 255) throw new Error("a bug in the room");
      client.messages.push([...message]);
      connection.send(Uint8Array.from(message));
    };
    this.clients.push(client);
  }
  mayRead = (token?: string) => this.token === undefined || token === this.token;
  state = () => ({ code: "KQRT", tick: 7 });
}

const NOTHING = { url: "/assets/none", bytes: 0 };
export const NO_ASSETS: Assets = {
  release: "r1",
  html: "<html><head></head></html>",
  pose: { worker: NOTHING, wasmLoader: NOTHING, wasm: NOTHING, model: NOTHING },
  languages: { names: {}, prefix: "" },
  pageWords: {},
  byUrl: new Map(),
};

export interface EchoOptions extends Pick<SiteOptions, "caps" | "isAccepting"> {
  assets?: Assets;
  endpoints?: Partial<Endpoints>;
  proxies?: string[];
  metricsAccess?: SiteOptions["metricsAccess"];
  /** Where KQRT is, when it is not here. */
  elsewhere?: Location;
  create?: Directory["create"];
  /** How many WebSockets are cut off before one is let through. */
  blockSockets?: number;
}

/** The real HTTP layer, in this process, on loopback, with one echoing room: any code that begins with KQRT. */
export async function echoSite(options: EchoOptions = {}) {
  const room = new EchoRoom();
  const clock = { now: 0 };
  const directory = {
    ready: true,
    create: options.create ?? (() => Promise.resolve({ code: "KQRT", hostToken: "host" })),
    locate: (code: string): Promise<Location> =>
      Promise.resolve(
        code.startsWith("KQRT")
          ? options.elsewhere ?? { kind: "here", room: room as unknown as Room }
          : { kind: "missing", reason: `Cannot find room ${code}` },
      ),
    isSecret: (candidate: string) => candidate === SECRET,
    close: () => Promise.resolve(),
  };
  const server = createServer(SERVER_OPTIONS);
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket));
  const { port, serve, close } = await listen(server, {
    host: "127.0.0.1",
    port: 0,
    flag: "--port",
  });
  const site = new Site({
    directory,
    assets: options.assets ?? NO_ASSETS,
    endpoints: { port, addresses: [], ...options.endpoints },
    proxies: options.proxies ?? [],
    metricsAccess: options.metricsAccess,
    now: () => clock.now,
    caps: options.caps,
    isAccepting: options.isAccepting,
  });
  let toBlock = options.blockSockets ?? 0;
  serve({
    connection: site.connection.bind(site),
    request: site.request.bind(site),
    upgrade: (request, socket, head) =>
      toBlock-- > 0 ? socket.destroy() : site.upgrade(request, socket, head),
  });
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    port,
    room,
    clock,
    directory,
    sockets,
    ask: (path: string, init?: Asking) => ask(url, path, init),
    async [Symbol.asyncDispose]() {
      await site.close();
      close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

interface Asking {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
}

/** A request that, unlike `fetch`, may set Host, and neither decompresses nor follows redirects. */
export function ask(url: string, path: string, { body, ...init }: Asking = {}) {
  type Answer = { status: number; headers: Record<string, string>; bytes: Buffer; text: string };
  return new Promise<Answer>((resolve, reject) => {
    const options = { ...init, path, agent: false };
    request(url, options, async (response) => {
      const bytes = Buffer.concat(await Array.fromAsync(response));
      const headers = response.headers as Record<string, string>;
      resolve({ status: response.statusCode!, headers, bytes, text: bytes.toString() });
    }).on("error", reject).end(body);
  });
}
