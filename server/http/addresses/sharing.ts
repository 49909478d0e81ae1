import type { Sharing } from "../../../shared/protocol/page_config.ts";
import type { LocalAddress } from "./adapters.ts";
import { hostInUrl, reachOf } from "./reach.ts";

/** The ways into this server. */
export interface Endpoints {
  port: number;
  /** `name` is the host name in the operator's own certificate. */
  tls?: { port: number; selfSigned: boolean; name?: string };
  /** The origin in `--public-url`. */
  publicUrl?: string;
  /** The path in it, such as `/games/aloft`. */
  basePath?: string;
  /** Replaced whenever the machine's addresses change. */
  addresses: LocalAddress[];
}

/** This server's best endpoint under a host name: HTTPS where it has it. */
export function originAt(host: string, { tls, port }: Endpoints): string {
  const name = hostInUrl(host);
  return new URL(tls ? `https://${name}:${tls.port}` : `http://${name}:${port}`).origin;
}

/** The link to give friends, for a page that was opened at `opened`. */
export function sharingFor(opened: URL, endpoints: Endpoints): Sharing {
  const origin = chooseOrigin(opened, endpoints);
  const { hostname, port, protocol } = new URL(origin);
  const reach = reachOf(hostname);
  const ownDoor = protocol === "https:" && Number(port || 443) === endpoints.tls?.port;
  const others = reach === "network" && !endpoints.publicUrl ? endpoints.addresses : [];
  return {
    origin,
    reach,
    selfSigned: ownDoor && endpoints.tls!.selfSigned,
    alternatives: others
      .map(({ address, adapter }) => ({ origin: originAt(address, endpoints), adapter }))
      .filter((other) => other.origin !== origin),
  };
}

function chooseOrigin(opened: URL, endpoints: Endpoints): string {
  if (endpoints.publicUrl) return endpoints.publicUrl;
  const secure = opened.protocol === "https:";
  const reach = reachOf(opened.hostname);
  if (reach === "public" && secure) return opened.origin;
  if (endpoints.tls?.name) return originAt(endpoints.tls.name, endpoints);
  if (reach === "machine") {
    return endpoints.addresses[0]
      ? originAt(endpoints.addresses[0].address, endpoints)
      : opened.origin;
  }
  // An address that got this page here is known to work, which no guess among adapters is.
  const direct = Number(opened.port || 80) === endpoints.port;
  return secure || !direct ? opened.origin : originAt(opened.hostname, endpoints);
}
