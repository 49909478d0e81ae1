import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { refusalPage } from "../../../server/http/responses/refusal_page.ts";
import { echoSite, NO_ASSETS, SECRET, TRANSPORTS } from "../../support/servers/echo_site.ts";

const BROWSER = { headers: { accept: "text/html,*/*;q=0.8" } };
const configOf = (html: string) => JSON.parse(/"page-config">(.*?)<\/script>/.exec(html)![1]);

describe("a path that is no route", () => {
  it("gives the page, which is found if it names a room", async () => {
    await using site = await echoSite();
    const found = [
      "/KQRT",
      "/r/KQRT/screen.",
      "/r/KQRT/screen)",
      "/r/HKQ",
      "/r/%ff",
      "/).",
      "//r/KQRT",
    ];
    for (const path of [...found, "/a/b/c.php"]) {
      const { status, text } = await site.ask(path);
      assert.deepEqual(
        [status, configOf(text).release],
        [found.includes(path) ? 200 : 404, "r1"],
        path,
      );
    }
    assert.equal((await site.ask("/", { method: "POST" })).status, 405);
  });

  it("never gives a browser JSON, except from the API", async () => {
    await using site = await echoSite();
    const badHost = { headers: { ...BROWSER.headers, host: "a b" } };
    for (
      const [path, init] of [["/play/KQRT", BROWSER], ["/assets/old.js", BROWSER], [
        "/",
        badHost,
      ]] as const
    ) {
      assert.match((await site.ask(path, init)).headers["content-type"], /^text\/html/, path);
    }
    assert.equal(JSON.parse((await site.ask("/api/rooms/KQRT/state", BROWSER)).text).tick, 7);
  });

  it("keeps a refusal's words as text, and tries again when that may help", () => {
    assert.match(refusalPage("<b>", 2), /refresh" content="2".*&#60;b&#62;/s);
    assert.doesNotMatch(refusalPage("No"), /refresh/);
  });
});

describe("the metrics", () => {
  it("have one spelling", async () => {
    await using site = await echoSite();
    assert.match((await site.ask("/metrics")).text, /aloft_rooms/);
    const others = ["/metrics/", "/Metrics", "//metrics", "/%6detrics", "/a\\..\\metrics"];
    for (
      const path of [...others, "/a%2Fb/../metrics", "/%2e/metrics", "/healthz/", "/api/Rooms"]
    ) {
      assert.equal((await site.ask(path)).status, 404, path);
    }
  });

  it("want the token, if there is one", async () => {
    await using site = await echoSite({ metricsAccess: { token: "sesame" } });
    const statuses = ["", "Bearer wrong", "Bearer sesame"].map(async (authorization) =>
      (await site.ask("/metrics", { headers: { authorization } })).status
    );
    assert.deepEqual(await Promise.all(statuses), [401, 401, 200]);
  });
});

describe("a site under a path", () => {
  const assets = { ...NO_ASSETS, html: '<head><script src="/assets/main.js"></script></head>' };
  const publicUrl = "https://example.test";

  for (const basePath of ["/games/aloft", "/play"]) {
    for (const prefix of ["", basePath]) {
      it(`serves ${basePath} with the path ${prefix ? "kept" : "stripped"}`, async () => {
        const endpoints = { publicUrl, basePath };
        await using owner = await echoSite({ endpoints });
        const elsewhere = { kind: "elsewhere", url: owner.url, secret: SECRET } as const;
        await using site = await echoSite({ assets, endpoints, elsewhere });
        const { text } = await site.ask(`${prefix}/r/KQRT`);
        assert.ok(text.includes(`src="${basePath}/assets/main.js"`));
        assert.equal(configOf(text).pose.model.url, `${basePath}/assets/none`);
        const made = await site.ask(`${prefix}/api/rooms`, { method: "POST" });
        assert.equal(JSON.parse(made.text).joinUrl, `${publicUrl}${basePath}/r/KQRT`);
        assert.equal(JSON.parse((await site.ask(`${prefix}/api/rooms/KQRT/state`)).text).tick, 7);
        for (const connect of Object.values(TRANSPORTS)) {
          const page = await connect(site.url + prefix);
          page.connection.send(Uint8Array.of(1, 2));
          await page.got(1);
          assert.deepEqual(page.messages, [[1, 2]]);
          page.connection.close("Done");
        }
      });
    }
  }
});

describe("a proxy that drops the port from Host", () => {
  it("leaves the page to say where it is", async () => {
    await using site = await echoSite();
    const headers = { host: "aloft.test", "x-forwarded-proto": "https" };
    assert.equal(configOf((await site.ask("/", { headers })).text).sharesOwnOrigin, true);
    const origin = "https://aloft.test:8444";
    const made = await site.ask("/api/rooms", { method: "POST", headers: { ...headers, origin } });
    assert.equal(JSON.parse(made.text).joinUrl, `${origin}/r/KQRT`);
  });
});
