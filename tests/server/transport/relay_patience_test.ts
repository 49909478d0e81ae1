import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { setImmediate as settle } from "node:timers/promises";
import { describe, it } from "@std/testing/bdd";
import { Relay } from "../../../server/transport/relay.ts";

describe("Relay to an owner that freezes", () => {
  it("gives up on a connection that it had kept from an earlier request", async () => {
    const thaw = Promise.withResolvers<void>();
    let frozen = false;
    const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async () => {
      if (frozen) await thaw.promise;
      return new Response("here");
    });
    const url = `http://127.0.0.1:${server.addr.port}`;
    const info = { address: "127.0.0.1", url: new URL(url), via: "loopback" } as const;
    const relay = new Relay();
    const ask = () => relay.ask({ url, secret: "shared" }, info, { headers: {} });
    // Without this, a relay that never gave up would hang the test rather than fail it.
    const backstop = setTimeout(thaw.resolve, 10_000);
    try {
      assert.equal(await text((await ask()).answer), "here");
      await settle();
      frozen = true;
      await assert.rejects(ask(), /Cannot reach the room's server/);
    } finally {
      clearTimeout(backstop);
      thaw.resolve();
      relay.close();
      await server.shutdown();
    }
  });
});
