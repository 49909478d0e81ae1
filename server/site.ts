import type { Buffer } from "node:buffer";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { withoutBase } from "../shared/protocol/base_path.ts";
import type { Assets } from "./assets/assets.ts";
import { inRanges } from "./http/addresses/reach.ts";
import { addApiRoutes } from "./http/api/api_routes.ts";
import { sendAsset } from "./http/page/downloads.ts";
import { AddressCaps } from "./http/limits/address_caps.ts";
import type { AT_ONCE } from "./http/limits/limits.ts";
import type { Handler } from "./http/ports/listener.ts";
import { addHealthRoute, type Health } from "./http/api/health_route.ts";
import { addMetricsRoute, type MetricsAccess } from "./http/api/metrics_route.ts";
import { createRoutes, NO_SUCH_ROUTE, serveWithOak } from "./http/api/oak.ts";
import { isForPage, isPagePath, sendPage } from "./http/page/page_routes.ts";
import { secureLocation } from "./http/ports/plain_port.ts";
import { Refusal, refuseRequest, refuseUpgrade } from "./http/responses/refusal.ts";
import { checkOrigin } from "./http/requests/origin.ts";
import { identify, type RequestInfo, type Trust } from "./http/requests/request_info.ts";
import { RoomFinder } from "./http/requests/room_finder.ts";
import type { Endpoints } from "./http/addresses/sharing.ts";
import { Play } from "./transport/play.ts";
import { Relay } from "./transport/relay.ts";

export interface SiteOptions extends Health {
  assets: Assets;
  endpoints: Endpoints;
  /** Addresses and ranges whose forwarded headers are believed. */
  proxies: string[];
  caps?: typeof AT_ONCE;
  metricsAccess?: MetricsAccess;
  /** A monotonic clock in milliseconds. */
  now?: () => number;
}

/** Milliseconds for the last messages to leave before the process does. */
const FLUSH_MS = 50;

/** A backslash or a dot segment. Proxies and URL parsers resolve them differently. */
const ROUNDABOUT_PATH = /^[^?]*(\\|\/(\.|%2e){1,2}(\/|\?|$))/i;

/** Everything that the server answers, on both ports. */
export class Site implements Handler {
  readonly #options: SiteOptions;
  readonly #trust: Trust;
  readonly #caps: AddressCaps;
  readonly #relay = new Relay();
  readonly #play: Play;
  readonly #serveRoutes: ReturnType<typeof serveWithOak>;

  constructor(options: SiteOptions) {
    const { directory, endpoints, proxies, now = (): number => performance.now() } = options;
    const finder = new RoomFinder(directory, now);
    const routes = createRoutes();
    addMetricsRoute(routes, options.metricsAccess);
    addApiRoutes(routes, {
      directory,
      finder,
      endpoints,
      now,
      askOwner: async (owner, info, headers) =>
        (await this.#relay.ask(owner, info, { headers })).answer,
    });
    addHealthRoute(routes, options);
    this.#options = options;
    this.#trust = { isProxy: inRanges(proxies), isSecret: (text) => directory.isSecret(text) };
    this.#caps = new AddressCaps(this.#trust, options.caps);
    this.#play = new Play(finder, this.#relay, this.#caps);
    this.#serveRoutes = serveWithOak(routes);
  }

  connection(socket: Socket): void {
    this.#caps.holdSocket(socket);
  }

  async request(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { assets, endpoints } = this.#options;
    try {
      const info = this.#identify(request);
      const { pathname } = info.url;
      const location = secureLocation(info, endpoints);
      const asset = assets.byUrl.get(pathname);
      if (location) {
        response.writeHead(307, { location, "cache-control": "no-store" }).end();
      } else if (asset && (request.method === "GET" || request.method === "HEAD")) {
        await sendAsset(asset, request, response);
      } else if (ROUNDABOUT_PATH.test(request.url!)) {
        throw NO_SUCH_ROUTE;
      } else if (isForPage(info.url, request)) {
        sendPage(info.url, this.#options, response);
      } else if (pathname.startsWith("/play/")) {
        checkOrigin(request.headers.origin, info, endpoints.publicUrl);
        await this.#play.request(info, request, response);
      } else {
        await this.#serveRoutes(info, request, response);
      }
    } catch (error) {
      refuseRequest(response, error);
    }
  }

  async upgrade(request: IncomingMessage, socket: Socket, head: Buffer): Promise<void> {
    const { endpoints } = this.#options;
    try {
      const info = this.#identify(request);
      const location = secureLocation(info, endpoints);
      if (location) throw new Refusal(403, "insecure", `Cannot connect here: use ${location}`);
      checkOrigin(request.headers.origin, info, endpoints.publicUrl);
      await this.#play.upgrade(info, request, socket, head);
    } catch (error) {
      refuseUpgrade(socket, error);
    }
  }

  /** From here on, a path is the same whether or not the site is served under another. */
  #identify(request: IncomingMessage): RequestInfo {
    const info = identify(request, this.#trust);
    const { basePath } = this.#options.endpoints;
    if (!basePath) return info;
    const rest = withoutBase(info.url.pathname, basePath);
    // Under a base such as /play, a connection to /play/CODE is one whose base a proxy has removed.
    const removed = !isPagePath(info.url.pathname) && isPagePath(rest) && !/^\/(r\/|$)/.test(rest);
    if (!removed) info.url.pathname = rest;
    return info;
  }

  async close(): Promise<void> {
    this.#play.close();
    this.#relay.close();
    await new Promise((resolve) => setTimeout(resolve, FLUSH_MS));
  }
}
