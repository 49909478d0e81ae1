import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { metrics } from "../../../server/metrics.ts";
import { echoSite, SECRET, TRANSPORTS } from "../../support/servers/echo_site.ts";
import { TestNginx } from "../../support/servers/nginx.ts";
import { needs } from "../../support/programs.ts";
import { until } from "../../support/until.ts";

const relayed = async () => (await metrics.relayedConnections.get()).values[0].value;

/** nginx's list has only a server that doesn't own the room, so no connection is direct by luck. */
async function relayedOfOne(open: (typeof TRANSPORTS)["a WebSocket"], ownerHost: string) {
  const proxies = ["127.0.0.1"];
  await using owner = await echoSite({ proxies });
  const url = `http://${ownerHost}:${owner.port}`;
  await using other = await echoSite({
    proxies,
    elsewhere: { kind: "elsewhere", url, secret: SECRET },
  });
  const nginx = await new TestNginx().start([other.port]);
  try {
    const page = await open(nginx.url);
    page.connection.send(Uint8Array.of(4, 2));
    await page.got(1);
    assert.deepEqual(page.messages, [[4, 2]]);
    const count = await relayed();
    owner.room.clients[0].connection.close("Moving");
    assert.equal(await page.closed(), "Moving");
    await until("no relay left", async () => await relayed() === 0);
    return count;
  } finally {
    await nginx.stop();
  }
}

describe("The documented nginx", needs("nginx"), () => {
  for (const [transport, open] of Object.entries(TRANSPORTS)) {
    it(`connects ${transport} straight to the room's owner`, async () => {
      assert.equal(await relayedOfOne(open, "127.0.0.1"), 0);
    });

    it(`has ${transport} relayed when it can't look up the owner's name`, async () => {
      assert.equal(await relayedOfOne(open, "localhost"), 1);
    });
  }
});
