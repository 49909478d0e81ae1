import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { join } from "node:path";
import { connect } from "node:tls";
import { afterEach, beforeEach, describe, it } from "@std/testing/bdd";
import { ownCertificate } from "../../../../server/http/tls/certificate.ts";
import { listenSecure } from "../../../../server/http/tls/secure_listener.ts";

const DAY = 86_400_000;
const NOW = Date.UTC(2030, 0, 1);
const NAMES = ["localhost", "192.168.1.20"];

describe("the certificate", () => {
  let folder = "";
  beforeEach(() => void (folder = Deno.makeTempDirSync()));
  afterEach(() => Deno.removeSync(folder, { recursive: true }));

  it("names the addresses, lasts no longer than Apple allows, and keeps its key private", async () => {
    const cert = new X509Certificate((await ownCertificate(folder, NAMES, NOW)).cert);
    assert.equal(cert.subjectAltName, "DNS:localhost, IP Address:192.168.1.20");
    assert.ok(Date.parse(cert.validFrom) < NOW);
    assert.ok(Date.parse(cert.validTo) - Date.parse(cert.validFrom) <= 398 * DAY);
    if (Deno.build.os === "windows") return;
    assert.equal(Deno.statSync(join(folder, "certificate.json")).mode! & 0o077, 0);
  });

  it("is kept until an address is new, its end is near, or its file is damaged", async () => {
    const certFor = async (names: string[], now = NOW) =>
      (await ownCertificate(folder, names, now)).cert;
    const first = await certFor(NAMES);
    assert.equal(await certFor(["localhost"], NOW + 300 * DAY), first);
    const moved = await certFor(["10.0.0.7"]);
    assert.notEqual(moved, first);
    assert.notEqual(await certFor(["10.0.0.7"], NOW + 390 * DAY), moved);
    Deno.writeTextFileSync(join(folder, "certificate.json"), "{");
    assert.match(await certFor(NAMES), /BEGIN CERTIFICATE/);
  });

  it("is replaced on a running server when the machine joins another network", async () => {
    const endpoints = { port: 0, addresses: [{ address: "192.168.1.20", adapter: "en0" }] };
    const listener = await listenSecure(
      { dataDir: folder, host: "127.0.0.1", tlsPort: 0 },
      endpoints,
    );
    const served = () =>
      new Promise<string>((resolve, reject) => {
        const options = { host: "127.0.0.1", port: listener.port, rejectUnauthorized: false };
        const socket = connect(options, () => {
          resolve(socket.getPeerCertificate().subjectaltname!);
          socket.destroy();
        }).on("error", reject);
      });
    try {
      assert.match(await served(), /192\.168\.1\.20/);
      endpoints.addresses = [{ address: "10.0.0.7", adapter: "en0" }];
      await listener.renew();
      assert.match(await served(), /10\.0\.0\.7/);
    } finally {
      listener.close();
    }
  });
});
