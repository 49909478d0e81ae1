import { isWildcard, reachOf } from "./reach.ts";

export interface LocalAddress {
  address: string;
  adapter: string;
}

type Interface = Pick<Deno.NetworkInterfaceInfo, "name" | "address" | "family" | "mac">;

const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|flannel|podman|bridge|u?tun|tap|wg|zt|ppp|ipsec|ham)|vpn|virtual|vmware|wsl|tailscale|zerotier|wireguard|nordlynx|hamachi|warp|bluetooth/i;
const PHYSICAL_NAME = /^(wl|en|eth|wi-?fi)/i;

/** No hardware address (a tunnel), or one from VirtualBox, VMware, Hyper-V or Docker. */
const VIRTUAL_MAC = /^(00:00:00|0a:00:27|00:50:56|00:15:5d|02:42)/i;

/** Higher for an adapter that is likelier to be on the network that the guests' phones are on. */
function likelihood({ name, address, mac }: Interface): number {
  const kind = VIRTUAL_NAME.test(name) ? 0 : VIRTUAL_MAC.test(mac) ? 1 : 2;
  const homeRange = address.startsWith("192.168.") ? 2 : address.startsWith("10.") ? 1 : 0;
  return kind * 8 + (PHYSICAL_NAME.test(name) ? 4 : 0) + homeRange;
}

/** The addresses at which other devices reach a server that listens on `host`, likeliest first. */
export function reachableAddresses(
  host: string | undefined,
  interfaces: Interface[] = Deno.networkInterfaces(),
): LocalAddress[] {
  if (host !== undefined && !isWildcard(host)) {
    const adapter = interfaces.find(({ address }) => address === host)?.name ?? host;
    return reachOf(host) === "machine" ? [] : [{ address: host, adapter }];
  }
  return interfaces
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .toSorted((a, b) => likelihood(b) - likelihood(a))
    .map(({ address, name }) => ({ address, adapter: name }));
}
