import assert from "node:assert/strict";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { describe, it } from "@std/testing/bdd";
import { hashedAsset } from "../../../../server/assets/asset.ts";
import { echoSite, NO_ASSETS } from "../../../support/servers/echo_site.ts";

const SOURCE = "console.log('aloft');".repeat(100);
const script = await hashedAsset("worker.js", new TextEncoder().encode(SOURCE));
const assets = { ...NO_ASSETS, byUrl: new Map([[script.url, script]]) };

describe("the page and its files", () => {
  it("is one page at home, in a room and on the big screen, with its config inside", async () => {
    const addresses = ["wlan0", "</script>$'"].map((adapter, n) => (
      { adapter, address: `10.0.0.${n + 1}` }
    ));
    await using site = await echoSite({ endpoints: { addresses } });
    for (const path of ["/", "/r/KQRT", "/r/kqrt.?utm=1", "/r/KQRT/", "/r/KQRT/screen"]) {
      const { text, headers } = await site.ask(path);
      const { release, sharing } = JSON.parse(/"page-config">(.*?)<\/script>/.exec(text)![1]);
      assert.deepEqual([release, sharing.alternatives[0].adapter], ["r1", "</script>$'"]);
      assert.equal(headers["cache-control"], "no-store");
    }
  });

  it("lets neither the page nor its worker reach another origin", async () => {
    await using site = await echoSite({ assets });
    for (const path of ["/", script.url]) {
      const { headers } = await site.ask(path);
      const policy = headers["content-security-policy"].replace(` ws://127.0.0.1:${site.port}`, "");
      assert.match(policy, /default-src 'none'.*connect-src 'self' blob:;/);
      assert.doesNotMatch(policy, /\*|\/\/|'unsafe-/);
      assert.equal(headers["x-content-type-options"], "nosniff");
    }
  });

  it("sends a file in the best encoding that is accepted, to be kept for ever", async () => {
    await using site = await echoSite({ assets });
    const get = (accepted: string) =>
      site.ask(script.url, { headers: { "accept-encoding": accepted } });
    assert.equal(brotliDecompressSync((await get("gzip, br")).bytes).toString(), SOURCE);
    assert.equal(gunzipSync((await get("br;q=0, gzip;q=0.5")).bytes).toString(), SOURCE);
    const { text, headers } = await get("");
    assert.equal(text, SOURCE);
    assert.match(headers["cache-control"], /immutable/);
    const again = await site.ask(script.url, { headers: { "if-none-match": headers.etag } });
    assert.equal(again.status, 304);
  });

  it("insists on HTTPS only where the certificate is a trusted one", async () => {
    const headers = { host: "aloft.example", "x-forwarded-proto": "https" };
    for (const selfSigned of [true, false]) {
      await using site = await echoSite({ endpoints: { tls: { port: 443, selfSigned } } });
      const answer = await site.ask("/", { headers });
      assert.equal("strict-transport-security" in answer.headers, !selfSigned);
    }
  });
});
