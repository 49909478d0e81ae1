import { createServer } from "node:https";
import { log } from "../../log.ts";
import { REQUEST_TIMEOUT_MS } from "../limits/limits.ts";
import { listen, type Listener, SERVER_OPTIONS } from "../ports/listener.ts";
import type { Endpoints } from "../addresses/sharing.ts";
import { ownCertificate, stillServes } from "./certificate.ts";
import { givenCertificate } from "./given_certificate.ts";

export interface SecureSettings {
  cert?: string;
  key?: string;
  dataDir: string;
  host?: string;
  tlsPort: number;
}

export interface SecureListener extends Listener {
  /** Replaces the server's own certificate if it lacks one of the addresses, or is near its end. */
  renew(): Promise<void>;
}

function namesOf({ addresses, publicUrl }: Endpoints): string[] {
  const names = ["localhost", "127.0.0.1", ...addresses.map(({ address }) => address)];
  if (publicUrl) names.push(new URL(publicUrl).hostname.replace(/^\[|\]$/g, ""));
  return [...new Set(names)];
}

/** Listens for HTTPS, and adds that endpoint to `endpoints`. */
export async function listenSecure(
  { cert, key, dataDir, host, tlsPort }: SecureSettings,
  endpoints: Endpoints,
): Promise<SecureListener> {
  const given = cert && key ? await givenCertificate(cert, key) : undefined;
  let own = given ? undefined : await ownCertificate(dataDir, namesOf(endpoints), Date.now());
  const pair = (given ?? own)!;
  const server = createServer({
    ...SERVER_OPTIONS,
    handshakeTimeout: REQUEST_TIMEOUT_MS,
    cert: pair.cert,
    key: pair.key,
  });
  const listener = await listen(server, { host, port: tlsPort, flag: "--tls-port" });
  endpoints.tls = { port: listener.port, selfSigned: !given, name: given?.name };
  return {
    ...listener,
    async renew(): Promise<void> {
      if (!own || stillServes(own, namesOf(endpoints), Date.now())) return;
      own = await ownCertificate(dataDir, namesOf(endpoints), Date.now());
      server.setSecureContext({ cert: own.cert, key: own.key });
      log.info("certificate_renewed", { names: own.names.join() });
    },
  };
}
