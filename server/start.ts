import { banner } from "./cli/banner.ts";
import type { Invocation } from "./cli/command.ts";
import { openDirectory } from "./cluster/open_directory.ts";
import { reachableAddresses } from "./http/addresses/adapters.ts";
import { hostInUrl } from "./http/addresses/reach.ts";
import { listenPlain } from "./http/ports/listener.ts";
import type { Endpoints } from "./http/addresses/sharing.ts";
import { listenSecure } from "./http/tls/secure_listener.ts";
import { log } from "./log.ts";
import { Site } from "./site.ts";

/**
 * Wires the parts. What can be refused comes before what is slow, so that a mistake shows at once.
 * `findPublicUrl` is given the plain port's URL, for a tunnel to lead to.
 */
export async function start(
  { settings, edition, onStop }: Invocation,
  findPublicUrl?: (localUrl: string) => Promise<string>,
): Promise<void> {
  const { host, dataDir, basePath } = settings;
  const plain = await listenPlain(settings);
  const publicUrl = await findPublicUrl?.(plain.localUrl) ?? settings.publicUrl;
  const addresses = reachableAddresses(host);
  const ownUrl = addresses[0] && `http://${hostInUrl(addresses[0].address)}:${plain.port}`;
  const release = await edition.release();

  const directory = await openDirectory({
    dataDir,
    redisUrl: settings.redis,
    advertiseUrl: settings.advertiseUrl ?? ownUrl ?? plain.localUrl,
    maxKeptRooms: settings.maxKeptRooms,
    release,
    log,
  });
  const parts: { site?: Site } = {};
  onStop(async () => {
    await directory.close();
    await parts.site?.close();
  });

  const endpoints: Endpoints = { port: plain.port, publicUrl, basePath, addresses };
  const secure = settings.noTls ? undefined : await listenSecure(settings, endpoints);
  const assets = await edition.loadAssets({ release, modelFile: settings.model });
  onStop(() => [plain, secure].forEach((listener) => listener?.close()));
  const site = parts.site = new Site({
    directory,
    assets,
    endpoints,
    proxies: settings.trustProxy,
    isAccepting: () => plain.isAccepting() && secure?.isAccepting() !== false,
    metricsAccess: { token: settings.metricsToken, thisMachineOnly: findPublicUrl !== undefined },
  });
  plain.serve(site);
  secure?.serve(site);

  const showBanner = (): void =>
    console.log(banner(plain.localUrl, endpoints, edition.commands.share));
  setInterval(async () => {
    const now = reachableAddresses(host);
    const changed = JSON.stringify(now) !== JSON.stringify(endpoints.addresses);
    endpoints.addresses = now;
    await secure?.renew();
    if (changed) showBanner();
  }, ADDRESS_CHECK_INTERVAL);

  showBanner();
  log.info("listening", { port: plain.port, tlsPort: secure?.port, publicUrl, release });
  if (!settings.noOpen && Deno.stdout.isTerminal()) {
    edition.openBrowser?.(plain.localUrl + (basePath ?? ""));
  }
}

/** Milliseconds. A laptop that joins another Wi-Fi has its new link before guests can ask. */
const ADDRESS_CHECK_INTERVAL = 10_000;
