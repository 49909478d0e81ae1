/** Has nginx connect a page to its room's owner by itself, which spares this server the relay. */
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { RequestInfo } from "../http/requests/request_info.ts";
import { responseHead } from "../http/responses/refusal.ts";
import type { Owner } from "./relay.ts";

/** Misdirected Request. nginx acts on the headers, and no page sees it. */
const STATUS = 421;

/** Whether a named proxy says that it has the locations which docs/operations.md gives. */
export function followsRedirects({ via }: RequestInfo, { headers }: IncomingMessage): boolean {
  return via === "proxy" && headers["aloft-redirect"] === "on";
}

function headersFor({ url }: Owner): Record<string, string> {
  return { "x-accel-redirect": "@aloft_owner", "aloft-owner": url, "content-length": "0" };
}

export function redirectRequest(owner: Owner, response: ServerResponse): void {
  response.writeHead(STATUS, headersFor(owner)).end();
}

export function redirectUpgrade(owner: Owner, socket: Socket): void {
  const head = responseHead(STATUS, { ...headersFor(owner), connection: "close" });
  socket.end(head, () => socket.destroy());
}
