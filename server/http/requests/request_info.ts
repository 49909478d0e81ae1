import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { reachOf } from "../addresses/reach.ts";
import { Refusal } from "../responses/refusal.ts";

/** Headers on a request that another of our servers passes on. */
export const RELAY_SECRET = "aloft-secret";
export const RELAY_ADDRESS = "aloft-address";

/** Who is asking, and at which address they see us. */
export interface RequestInfo {
  /** What limits are counted against: an IPv4 address, or an IPv6 network. */
  address: string;
  /** The URL as their browser has it. */
  url: URL;
  /** Where the connection itself comes from. */
  via: "relay" | "proxy" | "loopback" | "own-address" | "network";
}

export interface Trust {
  isProxy(address: string): boolean;
  isSecret(candidate: string): boolean;
}

interface Asking {
  url?: string;
  headers: IncomingHttpHeaders;
  socket: { remoteAddress?: string; localAddress?: string; encrypted?: boolean };
}

/** Without the port that some proxies add, or the IPv6 dress of an IPv4 address. */
function bareAddress(text: string): string {
  const address = text.trim().replace(/^\[(.*)\](:\d+)?$/, "$1").replace(/%.*/, "");
  return /^(?:::ffff:)?([\d.]+)(?::\d+)?$/i.exec(address)?.[1] ?? address;
}

/** A home is given 2^64 IPv6 addresses, so they count as one. */
function limitKey(address: string): string {
  if (isIP(address) !== 6) return address;
  const [head, tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16)).join(":")}::/64`;
}

/** What a socket's own address counts as, before any request. Nothing for a named proxy. */
export function peerKey(
  { remoteAddress = "" }: Asking["socket"],
  trust: Pick<Trust, "isProxy">,
): string | undefined {
  const peer = bareAddress(remoteAddress);
  return trust.isProxy(peer) ? undefined : limitKey(peer);
}

/** Each proxy adds on the right. What lies left of the first stranger is that stranger's word. */
function clientBehind(peer: string, forwardedFor: string, trust: Trust): string {
  let client = peer;
  for (const hop of forwardedFor.split(",").map(bareAddress).reverse()) {
    if (!trust.isProxy(client) || !isIP(hop)) break;
    client = hop;
  }
  return client;
}

export function identify({ url: path = "", headers, socket }: Asking, trust: Trust): RequestInfo {
  const header = (name: string): string => String(headers[name] ?? "");
  const first = (name: string): string => header(name).split(",")[0].trim();
  const peer = bareAddress(socket.remoteAddress ?? "");
  const proxied = trust.isProxy(peer);

  // Anyone may claim HTTPS: that changes only the link that they themselves are shown.
  const secure = socket.encrypted || first("x-forwarded-proto") === "https";
  const host = (proxied && first("x-forwarded-host")) || headers.host || "localhost";
  const wellFormed = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.test(host) && path.startsWith("/");
  const url = wellFormed && URL.parse(`${secure ? "https" : "http"}://${host}${path}`);
  if (!url) throw new Refusal(400, "bad_request", "Cannot read the request: bad Host or path");

  if (RELAY_SECRET in headers) {
    if (!trust.isSecret(header(RELAY_SECRET))) {
      const message = "Cannot take relayed traffic: the servers do not hold the same secret";
      throw new Refusal(503, "relay_secret", message, 1);
    }
    return { address: header(RELAY_ADDRESS), url, via: "relay" };
  }
  const address = limitKey(clientBehind(peer, header("x-forwarded-for"), trust));
  if (proxied) return { address, url, via: "proxy" };
  if (reachOf(peer) === "machine") return { address, url, via: "loopback" };
  const own = peer === bareAddress(socket.localAddress ?? "");
  return { address, url, via: own ? "own-address" : "network" };
}
