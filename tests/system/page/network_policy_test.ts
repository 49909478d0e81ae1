import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { launchBrowser, VIEWPORTS, visit } from "../../support/browser/browser.ts";
import { needs } from "../../support/programs.ts";
import { freePort, startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

describe("a browser on an awkward network", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  before(async () => {
    server = await startServer({ tls: true });
    browser = await launchBrowser();
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));

  it("is sent from a plain LAN link to the one that has a camera", async () => {
    const { code } = await server.createRoom();
    const { page } = await visit(browser, `http://laptop.local:${server.port}/r/${code}`);
    assert.equal(page.url(), `https://laptop.local:${new URL(server.secureUrl).port}/r/${code}`);
    assert.equal(await page.evaluate("typeof navigator.mediaDevices.getUserMedia"), "function");
    await page.context().close();
  });

  it("lets neither the page nor the pose worker post to another origin", async () => {
    const reached: string[] = [];
    const port = freePort();
    const other = createServer((request, response) => {
      reached.push(request.url!);
      response.end();
    }).listen(port, "127.0.0.1");
    const post = (from: string) =>
      `fetch("http://127.0.0.1:${port}/${from}", { method: "POST", mode: "no-cors" })
        .then(() => "sent", () => "stopped")`;
    try {
      // A page with no policy does get through, so it is the policy that stops the others.
      const free = await visit(browser, `http://localhost:${port}/favicon.ico`);
      assert.equal(await free.page.evaluate(post("free")), "sent");

      const { page } = await visit(browser, server.url);
      const [worker] = await Promise.all([
        page.waitForEvent("worker"),
        page.evaluate(`void (globalThis.worker = new Worker(
          JSON.parse(document.getElementById("page-config").textContent).pose.worker.url,
          { type: "module" }))`),
      ]);
      assert.equal(await page.evaluate(post("page")), "stopped");
      await until("the worker start", () => worker.evaluate("onmessage !== undefined"));
      assert.equal(await worker.evaluate(post("worker")), "stopped");
      assert.deepEqual(reached.filter((url) => url !== "/favicon.ico"), ["/free"]);
    } finally {
      for (const context of browser.contexts()) await context.close();
      other.close();
    }
  });

  it("plays on over plain HTTPS requests when its WebSocket is blocked", async () => {
    const { code } = await server.createRoom({ mode: "classic" });
    const { page, errors } = await visit(browser, "about:blank", { viewport: VIEWPORTS.phone });
    // Every socket is refused, as on an iPhone under a certificate that it doesn't trust.
    await page.addInitScript(`WebSocket = class extends WebSocket {
      constructor(url) { super(url.replace("/play/", "/blocked/")); }
    }`);
    await page.goto(`${server.secureUrl}/r/${code}`);
    await page.getByRole("button", { name: "Play without camera" }).click();
    let x = 100;
    await until("hands in a running round", async () => {
      await page.mouse.move(x = 400 - x, 422);
      const { phase, players } = await server.state(code);
      return phase !== "lobby" && Object.keys(players[0].joints).length > 0;
    });
    assert.equal(await server.metric('aloft_connections{transport="http"}'), 1);
    assert.equal(await server.metric('aloft_connections{transport="websocket"}'), 0);
    assert.deepEqual(errors, []);
  });
});
