import { Refusal } from "../responses/refusal.ts";
import type { RequestInfo } from "./request_info.ts";

/** Refuses what another site's page asks for. Programs send no Origin, and are let through. */
export function checkOrigin(
  origin: string | undefined,
  { url }: RequestInfo,
  publicUrl?: string,
): void {
  if (origin === undefined || origin === publicUrl) return;
  const page = URL.parse(origin);
  // Proxies often pass the host's name on without its port.
  if (page?.hostname === url.hostname && (page.port === url.port || url.port === "")) return;
  const message = "Cannot serve a page from another site: open Aloft at its own address, " +
    "or have the proxy pass the Host header on";
  throw new Refusal(403, "origin", message);
}
