import assert from "node:assert/strict";
import { once } from "node:events";
import { connect as connectTcp } from "node:net";
import { text } from "node:stream/consumers";
import { describe, it } from "@std/testing/bdd";
import { AT_ONCE } from "../../../../server/http/limits/limits.ts";
import { connect } from "../../../../web/net/transport/connect.ts";
import { echoSite, SECRET, TRANSPORTS } from "../../../support/servers/echo_site.ts";
import { until } from "../../../support/until.ts";

async function bare(port: number) {
  const socket = connectTcp({ host: "127.0.0.1", port });
  await once(socket, "connect");
  return socket.on("error", () => {});
}

describe("one address", () => {
  it("is told when it has too many sockets, and served again when it closes one", async () => {
    await using site = await echoSite({ caps: { ...AT_ONCE, sockets: 2 } });
    const [first] = [await bare(site.port), await bare(site.port)];
    assert.match(await text(await bare(site.port)), /^HTTP\/1.1 429.*limit of 2 open sockets/s);
    first.destroy();
    await until("an answer", async () => (await site.ask("/healthz")).status === 200);
  });

  it("may have any number of sockets if it is a named proxy, or another of our servers", async () => {
    const caps = { ...AT_ONCE, sockets: 1 };
    await using proxied = await echoSite({ caps, proxies: ["127.0.0.1"] });
    await using relayed = await echoSite({ caps });
    const headers = { "aloft-secret": SECRET, "aloft-address": "192.0.2.1" };
    await relayed.ask("/play/WXWX", { method: "POST", headers });
    for (const site of [proxied, relayed]) {
      await bare(site.port);
      assert.equal((await site.ask("/healthz")).status, 200);
    }
  });

  for (const [name, open] of Object.entries(TRANSPORTS)) {
    it(`is capped in its connections over ${name}, until it closes one`, async () => {
      await using site = await echoSite({ caps: { ...AT_ONCE, connections: 2 } });
      const [first] = [await open(site.url), await open(site.url)];
      await assert.rejects(connect("KQRT", site.url), { status: 429, message: /2 pages in rooms/ });
      first.connection.close("Bye");
      await until("a place", () => open(site.url));
    });
  }

  it("is capped in the rooms that it holds, but may still join one of those", async () => {
    await using site = await echoSite({ caps: { ...AT_ONCE, rooms: 2 } });
    await connect("KQRT", site.url);
    const second = await connect("KQRTX", site.url);
    await assert.rejects(connect("KQRTXW", site.url), { status: 429, message: /2 rooms open/ });
    await connect("kqrt", site.url);
    second.close("Bye");
    await until("a place", () => connect("KQRTXW", site.url));
  });

  it("is the visitor's, and not the proxy's, behind a named proxy", async () => {
    await using site = await echoSite({
      caps: { ...AT_ONCE, connections: 1 },
      proxies: ["127.0.0.1"],
    });
    const responses = [];
    for (const address of ["192.0.2.1", "192.0.2.2", "192.0.2.1"]) {
      const headers = { "x-forwarded-for": address };
      responses.push(await fetch(`${site.url}/play/KQRT`, { method: "POST", headers }));
    }
    assert.deepEqual(responses.map(({ status }) => status), [200, 200, 429]);
    for (const { body } of responses) await body!.cancel();
  });
});
