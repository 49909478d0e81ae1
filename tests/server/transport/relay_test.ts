import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { encodeFrame, FRAME, STREAM_HEADER } from "../../../shared/protocol/frames.ts";
import { echoSite, SECRET, TRANSPORTS } from "../../support/servers/echo_site.ts";

const edgeFor = (url: string, options = {}, secret = SECRET) =>
  echoSite({ elsewhere: { kind: "elsewhere", url, secret }, ...options });

describe("a server that doesn't own the room", () => {
  for (const [transport, open] of Object.entries(TRANSPORTS)) {
    it(`passes ${transport} to the owner, down to the reason for closing`, async () => {
      await using owner = await echoSite();
      await using edge = await edgeFor(owner.url);
      const client = await open(edge.url);
      client.connection.send(Uint8Array.of(4, 2));
      await client.got(1);
      assert.deepEqual(owner.room.clients[0].messages, [[4, 2]]);
      owner.room.clients[0].connection.close("Moving");
      assert.equal(await client.closed(), "Moving");
    });

    it(`ends ${transport} when the owner dies, or the client does`, async () => {
      await using owner = await echoSite();
      await using edge = await edgeFor(owner.url);
      await open(edge.url);
      for (const socket of edge.sockets) socket.destroy();
      assert.match(await owner.room.clients[0].closed(), /lost/);
      const client = await open(edge.url);
      for (const socket of owner.sockets) socket.destroy();
      assert.match(await client.closed(), /lost/);
    });
  }

  it("names the owner only to a named proxy that asks for it", async () => {
    await using owner = await echoSite();
    async function ownerNamed(proxies: string[], redirect: string) {
      await using edge = await edgeFor(owner.url, { proxies });
      const headers = { "aloft-redirect": redirect };
      const response = await fetch(`${edge.url}/play/KQRT`, { method: "POST", headers });
      await response.body!.cancel();
      return [response.status, response.headers.get("aloft-owner")];
    }
    assert.deepEqual(await ownerNamed(["127.0.0.1"], "on"), [421, owner.url]);
    assert.deepEqual(await ownerNamed(["127.0.0.1"], "off"), [200, null]);
    assert.deepEqual(await ownerNamed([], "on"), [200, null]);
  });

  it("takes a stream's requests at any server in turn", async () => {
    await using owner = await echoSite();
    await using first = await edgeFor(owner.url);
    await using second = await edgeFor(owner.url);
    const stream = await fetch(`${first.url}/play/KQRT`, { method: "POST" });
    for (const [number, site] of [second, owner, first].entries()) {
      const path = `/play/KQRT/${stream.headers.get(STREAM_HEADER)}/${number}`;
      const body = encodeFrame(FRAME.message, Uint8Array.of(number));
      assert.equal((await site.ask(path, { method: "POST", body })).status, 204);
    }
    assert.deepEqual(owner.room.clients[0].messages, [[0], [1], [2]]);
    await stream.body!.cancel();
  });

  it("passes on a request for the state, with its token", async () => {
    await using owner = await echoSite();
    await using edge = await edgeFor(owner.url);
    owner.room.token = "seat";
    const refused = await fetch(`${edge.url}/api/rooms/KQRT/state`);
    await refused.body!.cancel();
    assert.deepEqual([refused.status, refused.headers.get("www-authenticate")], [401, "Bearer"]);
    const headers = { authorization: "Bearer seat" };
    assert.equal(JSON.parse((await edge.ask("/api/rooms/KQRT/state", { headers })).text).tick, 7);
  });

  it("has wrong passwords counted against the client's address, and not its own", async () => {
    await using owner = await echoSite();
    await using edge = await edgeFor(owner.url, { proxies: ["127.0.0.1"] });
    for (const from of ["192.0.2.1", "192.0.2.2"]) {
      const headers = { "x-forwarded-for": from };
      await (await fetch(`${edge.url}/play/KQRT`, { method: "POST", headers })).body!.cancel();
    }
    const [guesser, other] = owner.room.clients.map(({ gate }) => gate);
    for (let guess = 0; guess < 200; guess++) guesser.onWrongPassword();
    assert.deepEqual([guesser.mayTryPassword(), other.mayTryPassword()], [false, true]);
  });

  it("says to try again when the owner is frozen, is no longer the owner, or has another secret", async () => {
    using frozen = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    await using owner = await echoSite();
    await using formerOwner = await edgeFor(owner.url);
    const owners = [[`http://127.0.0.1:${frozen.addr.port}`], [formerOwner.url], [owner.url, "x"]];
    await Promise.all(owners.map(async ([url, secret]) => {
      await using edge = await edgeFor(url, {}, secret);
      const headers = { connection: "Upgrade", upgrade: "websocket", "sec-websocket-key": "a" };
      assert.equal((await edge.ask("/play/KQRT", { headers })).status, 503);
    }));
    assert.equal(owner.room.clients.length, 0);
  });
});
