import { start } from "../start.ts";
import type { Invocation } from "./command.ts";
import { Tunnel } from "./tunnel.ts";

/** Starts the server behind a tunnel, and rejects when the tunnel is lost. */
export async function startShared(invocation: Invocation): Promise<void> {
  const { settings, onStop } = invocation;
  if (settings.publicUrl || settings.cert) {
    throw new Error("Cannot share: a tunnel brings its own address; drop --public-url and --cert");
  }
  const tunnel = new Tunnel();
  onStop(() => tunnel.close());
  // The tunnel is the only way in, and it comes from this machine with each guest's address.
  const host = settings.host ?? "127.0.0.1";
  const trustProxy = [...settings.trustProxy, "127.0.0.1", "::1"];
  const tunnelled = { ...settings, host, trustProxy, noTls: true };
  await start({ ...invocation, settings: tunnelled }, (url) => tunnel.open(url));
  await tunnel.lost();
}
