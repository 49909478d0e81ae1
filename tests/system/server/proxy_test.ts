import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { ask } from "../../support/servers/echo_site.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { TestNginx } from "../../support/servers/nginx.ts";
import { needs } from "../../support/programs.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

const BASE = "/games/aloft";

describe("Aloft behind nginx", needs("chromium", "nginx"), () => {
  let browser: Browser;
  before(async () => void (browser = await launchBrowser()));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => browser.close());

  async function proxied(nginx: TestNginx, args: string[] = []) {
    const server = await startServer({ args: ["--trust-proxy", "127.0.0.1", ...args] });
    await nginx.start([server.port]);
    const stop = async () => void await Promise.all([nginx.stop(), server.stop()]);
    return Object.assign(server, { [Symbol.asyncDispose]: stop });
  }

  const hasBody = (server: TestServer, code: string, input: string) =>
    until(`a ${input} player have a body`, async () => {
      const { players } = await server.state(code);
      return players.some((player: { input: string; joints: object }) =>
        player.input === input && Object.keys(player.joints).length > 0
      );
    }, { timeoutMs: 90_000 });

  for (const path of ["kept", "stripped"] as const) {
    it(`plays under a path that is ${path}`, async () => {
      const nginx = new TestNginx({ path });
      const site = nginx.secureUrl + BASE;
      await using server = await proxied(nginx, ["--public-url", site]);

      const host = await Guest.open(browser, site);
      const code = await host.hostRoom();
      await host.sees(`${site}/r/${code}`);
      await host.join("Watch");
      assert.ok(host.requests.includes(`${site.replace("https", "wss")}/play/${code}`));

      const noSockets = await Guest.open(
        browser,
        `${site}/${code}).`,
        DEVICES.laptop,
        (page) => page.routeWebSocket(/./, (socket) => socket.close()),
      );
      await noSockets.join("Play without camera");
      await hasBody(server, code, "pointer");
      assert.equal(await server.metric('aloft_connections{transport="http"}'), 1);
      await Promise.all([host.close(), noSockets.close()]);

      const lost = await Guest.open(browser, `${site}/r/HKQ`, DEVICES.phone);
      await lost.sees("You tried HKQ");
      await lost.inspect("broken-link-phone");
      await lost.page.goto(`${site}/r/AAAA>`);
      await lost.sees("You tried AAAA");
      assert.equal(await lost.page.locator("bdi").getAttribute("translate"), "no");
      // The demo runs the real tracker: its worker, its wasm and its model.
      if (path === "stripped") {
        await lost.page.goto(`${site}/`);
        await lost.press("Try a demo");
        await lost.page.waitForURL(/\/r\/\w+/);
        await hasBody(server, /\/r\/(\w+)/.exec(lost.page.url())![1], "camera");
      }

      for (const { requests, errors } of [host, noSockets, lost]) {
        const strays = requests.filter((url) => /^(http|ws)/.test(url) && !url.includes(BASE));
        assert.deepEqual([strays, errors], [[], []]);
      }
      for (
        const metrics of [
          "/metrics",
          "/metrics/",
          `${BASE}/metrics`,
          "/Metrics",
          "/%6detrics",
        ]
      ) {
        assert.doesNotMatch((await ask(nginx.url, BASE + metrics)).text, /aloft_rooms/, metrics);
      }
    });
  }

  it("invites with the port that the proxy has dropped from Host", async () => {
    const nginx = new TestNginx({ dropPort: true });
    await using _server = await proxied(nginx);
    const site = nginx.secureUrl.replace("127.0.0.1", "aloft.test");
    const host = await Guest.open(browser, site);
    await host.sees(`${site}/r/${await host.hostRoom()}`);
  });
});
