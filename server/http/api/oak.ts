import type { IncomingMessage, ServerResponse } from "node:http";
import type * as Oak from "@oak/oak";
import { ApiBodies } from "./api_body.ts";
import { answerTo, Refusal } from "../responses/refusal.ts";
import type { RequestInfo } from "../requests/request_info.ts";
import { SECURITY_HEADERS } from "../responses/security_headers.ts";

/** oak's npm build warns on import about `send()`, which Aloft doesn't use. */
async function importQuietly(): Promise<typeof Oak> {
  const { warn } = console;
  console.warn = (): void => {};
  try {
    return await import("@oak/oak");
  } finally {
    console.warn = warn;
  }
}

const { Application, Router } = await importQuietly();

export interface State {
  info: RequestInfo;
}

export type Routes = Oak.Router<State>;
export type Context = Oak.Context<State>;

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

export const NO_SUCH_ROUTE: Refusal = new Refusal(
  404,
  "not_found",
  "Cannot find that: there are /, /r/CODE, /api/rooms and /api/rooms/CODE/state",
);

const BAD_PATH = new Refusal(400, "bad_request", "Cannot read the path: a % in it is not UTF-8");

/** A route has one spelling, so that a proxy's rule for it can't be got round by another. */
export function createRoutes(): Routes {
  return new Router<State>({ sensitive: true, strict: true });
}

function unrouted(context: Context & { matched?: { methods: string[] }[] }): never {
  const allowed = context.matched?.flatMap(({ methods }) => methods).join(", ");
  if (!allowed) throw NO_SUCH_ROUTE;
  context.response.headers.set("allow", allowed);
  throw new Refusal(405, "bad_method", `Cannot ${context.request.method} that: use ${allowed}`);
}

/**
 * Serves `node:http` requests with oak. The server is Node's because `ws` needs it to be, and `ws`
 * is the one WebSocket server here that can refuse a huge message before it has all arrived.
 */
export function serveWithOak(
  routes: Routes,
): (info: RequestInfo, request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const infos = new WeakMap<object, RequestInfo>();
  const bodies = new ApiBodies();
  const app = new Application<State>({ contextState: "empty" });
  app.use(async (context, next) => {
    context.state.info = infos.get(context.request.source!)!;
    try {
      await next();
    } catch (error) {
      const { status, headers, body } = answerTo(error instanceof URIError ? BAD_PATH : error);
      Object.assign(context.response, { status, body });
      for (const name in headers) context.response.headers.set(name, headers[name]);
    }
  });
  app.use(routes.routes());
  app.use<State>(unrouted);

  return async (info, incoming, outgoing) => {
    const { method = "GET" } = incoming;
    if (!METHODS.includes(method)) throw new Refusal(405, "bad_method", "Cannot use that method");
    const body = await bodies.read(incoming, info.address);
    const request = new Request(info.url, {
      method,
      headers: incoming.headers as Record<string, string>,
      body: method === "POST" ? body : undefined,
    });
    infos.set(request, info);
    // oak's npm build describes a request with undici's types.
    const response = (await app.handle(request as unknown as Parameters<typeof app.handle>[0]))!;
    outgoing.writeHead(response.status, {
      ...SECURITY_HEADERS,
      "cache-control": "no-store",
      ...Object.fromEntries(response.headers),
    });
    outgoing.end(new Uint8Array(await response.arrayBuffer()));
  };
}
