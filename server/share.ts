import { runCommand } from "./cli/command.ts";
import { Tunnel } from "./cli/tunnel.ts";
import { start } from "./start.ts";

await runCommand(async (settings, onStop) => {
  if (settings.publicUrl || settings.cert) {
    throw new Error("Cannot share: a tunnel brings its own address; drop --public-url and --cert");
  }
  const tunnel = new Tunnel();
  onStop(() => tunnel.close());
  // The tunnel is the only way in, and it comes from this machine with each guest's address.
  const host = settings.host ?? "127.0.0.1";
  const trustProxy = [...settings.trustProxy, "127.0.0.1", "::1"];
  await start({ ...settings, host, trustProxy, noTls: true }, onStop, (url) => tunnel.open(url));
  await tunnel.lost();
});
