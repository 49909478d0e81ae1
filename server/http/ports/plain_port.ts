import { reachOf } from "../addresses/reach.ts";
import { isPagePath } from "../page/page_routes.ts";
import type { RequestInfo } from "../requests/request_info.ts";
import { type Endpoints, originAt } from "../addresses/sharing.ts";

const OPEN_TO_ALL = /^\/(api\/|healthz$)/;

/** Where to send a client who came by plain HTTP, to which browsers give no camera. */
export function secureLocation(
  { url, via }: RequestInfo,
  endpoints: Endpoints,
): string | undefined {
  const { tls, publicUrl, basePath = "" } = endpoints;
  if (!tls || url.protocol === "https:" || OPEN_TO_ALL.test(url.pathname)) return undefined;
  if (via === "relay" || via === "proxy") return undefined;

  const reach = reachOf(url.hostname);
  // Browsers trust localhost, even when a container's port mapping makes it come from afar.
  if (reach === "machine") return undefined;
  // This machine is served everything, but its own browser too needs HTTPS at a LAN address.
  if (via !== "network" && !(isPagePath(url.pathname) && reach === "network")) return undefined;
  // A proxy that wasn't named has brought the public address here; a redirect would go round.
  if (tls.selfSigned && url.host === URL.parse(publicUrl ?? "")?.host) return undefined;

  const origin = publicUrl?.startsWith("https:")
    ? publicUrl
    : originAt(tls.name ?? url.hostname, endpoints);
  return origin + basePath + url.pathname + url.search;
}
