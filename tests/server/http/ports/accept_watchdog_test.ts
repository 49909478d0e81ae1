import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, it } from "@std/testing/bdd";
import { AcceptWatchdog } from "../../../../server/http/ports/accept_watchdog.ts";
import { ask, echoSite, logged } from "../../../support/servers/echo_site.ts";
import { FakeClock } from "../../../support/fake_clock.ts";

describe("a port", () => {
  it("is left alone while it answers a knock, and opened again, with a word, when it does not", async () => {
    const clock = new FakeClock();
    const server = createServer((_, response) => response.end("ok"));
    await once(server.listen({ host: "127.0.0.1", port: 0 }), "listening");
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const watchdog = new AcceptWatchdog(server, clock);
    logged.length = 0;
    for (let knocks = 0; knocks < 5; knocks++) {
      await clock.advance(2000);
      await once(server, "connection");
    }
    assert.deepEqual([watchdog.isAccepting, logged], [true, []]);

    server.close();
    await clock.advance(3999);
    await new Promise((resolve) => setTimeout(resolve));
    const reopened = once(server, "listening");
    await clock.advance(1);
    assert.equal(watchdog.isAccepting, false);
    await reopened;
    assert.equal((await ask(url, "/")).text, "ok");
    assert.equal(watchdog.isAccepting, true);
    assert.match(logged.join(), /listener_stalled.*ulimit -n.*listener_recovered/);
    watchdog.stop();
    server.close();
  });

  it("that has stalled fails the health check on the other", async () => {
    await using site = await echoSite({ isAccepting: () => false });
    const { status, text } = await site.ask("/healthz");
    assert.equal(status, 503);
    assert.match(text, /stopped accepting/);
  });
});
