import type { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { Server as TlsServer } from "node:tls";
import { describeError, log } from "../../log.ts";
import { SYSTEM_CLOCK } from "../../rooms/ticker.ts";
import { AcceptWatchdog } from "./accept_watchdog.ts";
import { ownName } from "../addresses/reach.ts";
import { REQUEST_TIMEOUT_MS } from "../limits/limits.ts";
import { answerTo, Refusal, refuseRequest, refuseUpgrade } from "../responses/refusal.ts";

export interface Handler {
  /** Told of each new socket, and throws a `Refusal` to have it closed. */
  connection?(socket: Socket): void;
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Socket, head: Buffer): void;
}

export interface Listener {
  port: number;
  /** False while the port has stalled. */
  isAccepting(): boolean;
  /** Until this is called, everything is answered with 503. */
  serve(handler: Handler): void;
  /** Takes no more connections. */
  close(): void;
}

export const SERVER_OPTIONS = {
  noDelay: true,
  headersTimeout: REQUEST_TIMEOUT_MS,
  requestTimeout: REQUEST_TIMEOUT_MS,
  connectionsCheckingInterval: 1000,
  // Longer than a proxy keeps an idle connection, so that it never reuses one as it is closed.
  keepAliveTimeout: 95_000,
  // Java's client and `curl --http2` offer an upgrade with every request, and want a plain answer.
  shouldUpgradeCallback: ({ headers }: IncomingMessage): boolean =>
    headers.upgrade?.toLowerCase() === "websocket",
};

const STARTING = new Refusal(503, "starting", "Cannot serve yet: the server is starting", 1);

function whyNot(code: string | undefined, flag: string): string | undefined {
  if (code === "EADDRINUSE") {
    return `it is in use; stop what uses it, or choose another with ${flag}`;
  }
  if (code === "EACCES") return `this user may not; choose one above 1023 with ${flag}`;
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN") {
    return "--host is not an address of this machine";
  }
  return undefined;
}

/** `flag` is the one that sets this port, for the error to name. */
export async function listen(
  server: Server,
  { host, port, flag }: { host?: string; port: number; flag: string },
): Promise<Listener> {
  let handler: Handler = {
    request: (_, response) => refuseRequest(response, STARTING),
    upgrade: (_, socket) => refuseUpgrade(socket, STARTING),
  };
  server.on("connection", (socket: Socket) => {
    try {
      handler.connection?.(socket);
    } catch (error) {
      if (!(server instanceof TlsServer)) return refuseUpgrade(socket, error);
      // To say why would take a handshake, which is what the cap is there to spare us.
      answerTo(error);
      socket.destroy();
    }
  });
  server.on("request", (request, response) => handler.request(request, response));
  server.on("upgrade", (request, socket: Socket, head) => {
    socket.on("error", () => socket.destroy());
    handler.upgrade(request, socket, head);
  });
  try {
    await once(server.listen({ host, port }), "listening");
  } catch (error) {
    const why = whyNot((error as { code?: string }).code, flag) ?? describeError(error);
    throw new Error(`Cannot listen on port ${port}: ${why}`);
  }
  server.on("error", (error) => log.error("listener_failed", { error: error.message }));
  const watchdog = new AcceptWatchdog(server, SYSTEM_CLOCK);
  return {
    port: (server.address() as AddressInfo).port,
    serve: (next) => handler = next,
    isAccepting: () => watchdog.isAccepting,
    close(): void {
      watchdog.stop();
      server.close();
    },
  };
}

export async function listenPlain(
  { host, port }: { host?: string; port: number },
): Promise<Listener & { localUrl: string }> {
  const listener = await listen(createServer(SERVER_OPTIONS), { host, port, flag: "--port" });
  return { ...listener, localUrl: `http://${ownName(host)}:${listener.port}` };
}
