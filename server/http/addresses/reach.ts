import { BlockList, isIP } from "node:net";

/** A test for being in any of these ranges, each an address or `address/bits`. */
export function inRanges(ranges: string[]): (address: string) => boolean {
  const familyOf = (address: string): "ipv4" | "ipv6" => isIP(address) === 4 ? "ipv4" : "ipv6";
  const list = new BlockList();
  for (const [address, bits] of ranges.map((range) => range.split("/"))) {
    if (bits === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(bits), familyOf(address));
  }
  return (address) => isIP(address) !== 0 && list.check(address, familyOf(address));
}

const isLoopback = inRanges(["127.0.0.0/8", "::1"]);
const isPrivate = inRanges([
  ...["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "169.254.0.0/16"],
  ...["fc00::/7", "fe80::/10"],
]);

export function isWildcard(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** Who can reach a host name or address. */
export function reachOf(host: string): "machine" | "network" | "public" {
  const bare = host.replace(/^\[|\]$/g, "");
  if (isLoopback(bare) || isWildcard(bare) || /(^|\.)localhost$/.test(bare)) return "machine";
  if (isIP(bare)) return isPrivate(bare) ? "network" : "public";
  return /^[^.]+$|\.(local|lan|home|home\.arpa|internal)$/.test(bare) ? "network" : "public";
}

export function hostInUrl(host: string): string {
  return isIP(host) === 6 ? `[${host}]` : host;
}

/** How this machine's own browser names a server that listens on `host`. */
export function ownName(host: string | undefined): string {
  return host === undefined || isWildcard(host) ? "localhost" : hostInUrl(host);
}
