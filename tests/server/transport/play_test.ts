import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { MESSAGES } from "../../../server/http/limits/limits.ts";
import type { ClientConnection } from "../../../server/transport/client_connection.ts";
import { SocketConnection } from "../../../server/transport/socket_connection.ts";
import { MAX_MESSAGE_BYTES } from "../../../shared/protocol/connection.ts";
import { encodeFrame, FRAME, STREAM_HEADER } from "../../../shared/protocol/frames.ts";
import { connect } from "../../../web/net/transport/connect.ts";
import { openSocket } from "../../../web/net/transport/socket.ts";
import { echoSite, logged, TRANSPORTS, watch } from "../../support/servers/echo_site.ts";
import { until } from "../../support/until.ts";

for (const [name, open] of Object.entries(TRANSPORTS)) {
  describe(`a connection over ${name}`, () => {
    it("carries messages of every length both ways, whole and in order", async () => {
      await using site = await echoSite();
      const client = await open(site.url);
      const lengths = [0, 1, 125, 126, ...Array(12).fill(MAX_MESSAGE_BYTES)];
      const sent = lengths.map((length, n) => Array(length).fill(n));
      for (const message of sent) client.connection.send(Uint8Array.from(message));
      await client.got(sent.length);
      for (const length of [65_535, 65_536]) {
        sent.push(Array(length).fill(7));
        site.room.clients[0].connection.send(new Uint8Array(length).fill(7));
      }
      await client.got(sent.length);
      assert.deepEqual(client.messages, sent);
    });

    it("delivers the last message and the reason, whichever end closes", async () => {
      await using site = await echoSite();
      const [first, second] = [await open(site.url), await open(site.url)];
      const pairs = [[first, site.room.clients[0]], [site.room.clients[1], second]];
      for (const [closer, other] of pairs) {
        closer.connection.send(Uint8Array.of(1));
        closer.connection.close("Bye ☺");
        assert.equal(await other.closed(), "Bye ☺");
        assert.deepEqual(other.messages, [[1]]);
      }
    });

    it("takes sends and closes that race a close, and reports one end", async () => {
      await using site = await echoSite();
      const client = await open(site.url);
      const [server] = site.room.clients;
      for (const socket of site.sockets) socket.destroy();
      for (let turn = 0; turn < 5; turn++) {
        for (const end of [server, client]) end.connection.send(Uint8Array.of(turn));
        await new Promise((resolve) => setTimeout(resolve));
      }
      for (const end of [server, client]) {
        await end.closed();
        end.connection.close("é".repeat(200));
        end.connection.send(Uint8Array.of(9));
        assert.equal(end.reasons.length, 1);
      }
    });

    it("keeps a quiet connection in use with something that the page never sees", async () => {
      await using site = await echoSite();
      const client = await open(site.url);
      const server = site.room.clients[0].connection as ClientConnection;
      const written = () => [...site.sockets].reduce((sum, each) => sum + each.bytesWritten, 0);
      server.send(Uint8Array.of(1));
      await client.got(1);
      const before = written();
      for (let second = 0; second < 50; second++) server.sweep();
      await until("a heartbeat", () => written() > before);
      server.send(Uint8Array.of(2));
      await client.got(2);
      assert.deepEqual(client.messages, [[1], [2]]);
    });

    const offences: [string, Uint8Array[], RegExp][] = [
      ["a message a byte too long", [new Uint8Array(MAX_MESSAGE_BYTES + 1)], /4096 bytes/],
      ["a flood", Array(3 * MESSAGES.burst).fill(Uint8Array.of(1)), /500 a second/],
      ["a message that makes the room throw", [Uint8Array.of(255)], /the server failed/],
    ];
    for (const [offence, messages, reason] of offences) {
      it(`is the only one closed, with the reason, after ${offence}`, async () => {
        await using site = await echoSite();
        const [offender, bystander] = [await open(site.url), await open(site.url)];
        for (const message of messages) offender.connection.send(message);
        assert.match(await offender.closed(), reason);
        bystander.connection.send(Uint8Array.of(5));
        await bystander.got(1);
        assert.deepEqual(bystander.reasons, []);
      });
    }
  });
}

describe("connecting", () => {
  it("logs what a room threw, and shows the client none of it", async () => {
    await using site = await echoSite();
    const client = watch(await connect("KQRT", site.url));
    logged.length = 0;
    client.connection.send(Uint8Array.of(255));
    assert.doesNotMatch(await client.closed(), /a bug/);
    assert.match(logged.join(), /connection_failed.*a bug in the room/);
  });

  it("goes on over plain requests when WebSocket is blocked", async () => {
    await using site = await echoSite({ blockSockets: Infinity });
    const client = watch(await connect("KQRT", site.url));
    client.connection.send(Uint8Array.of(1, 2));
    await client.got(1);
    assert.deepEqual(client.messages, [[1, 2]]);
  });

  it("gives up on a socket that is neither opened nor refused", async () => {
    using silent = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    assert.equal(await openSocket(`http://127.0.0.1:${silent.addr.port}`, 20), "unanswered");
  });

  it("doesn't settle for plain requests because of one socket that a restart cut off", async () => {
    await using site = await echoSite({ blockSockets: 1 });
    (await connect("KQRT", site.url)).send(Uint8Array.of(1));
    const [stream, socket] = site.room.clients;
    await Promise.all([stream.closed(), socket.got(1)]);
    assert.ok(socket.connection instanceof SocketConnection);
  });

  it("tells a missing room from one on the move, and from no server", async () => {
    let url = "";
    {
      await using site = await echoSite({ elsewhere: { kind: "unavailable", reason: "Soon" } });
      url = site.url;
      await assert.rejects(connect("WXWX", url), { status: 404, message: /WXWX/ });
      await assert.rejects(connect("KQRT", url), { status: 503, message: "Soon" });
    }
    await assert.rejects(connect("KQRT", url), { status: 0 });
  });

  it("is refused to another site's page, on both transports", async () => {
    await using site = await echoSite();
    const origin = "https://other.example";
    const upgrade = { origin, connection: "Upgrade", upgrade: "websocket" };
    assert.equal((await site.ask("/play/KQRT", { headers: upgrade })).status, 403);
    assert.equal(
      (await site.ask("/play/KQRT", { method: "POST", headers: { origin } })).status,
      403,
    );
    assert.equal(site.room.clients.length, 0);
  });

  it("lets go of a client that reads nothing, once a megabyte waits", async () => {
    await using site = await echoSite();
    using deaf = await Deno.connect({ hostname: "127.0.0.1", port: site.port });
    await deaf.write(new TextEncoder().encode("POST /play/KQRT HTTP/1.1\r\nHost: a\r\n\r\n"));
    const server = await until("a client", () => site.room.clients[0]);
    for (let sent = 0; sent < 400; sent++) server.connection.send(new Uint8Array(60_000));
    assert.match(await server.closed(), /nothing is being read/);
  });
});

describe("numbered requests", () => {
  async function openRaw(site: Awaited<ReturnType<typeof echoSite>>) {
    const response = await fetch(`${site.url}/play/KQRT`, { method: "POST" });
    const path = `/play/KQRT/${response.headers.get(STREAM_HEADER)}`;
    return {
      upload: (
        number: number,
        body: Uint8Array = encodeFrame(FRAME.message, Uint8Array.of(number)),
      ) => site.ask(`${path}/${number}`, { method: "POST", body }),
      [Symbol.asyncDispose]: () => response.body!.cancel(),
    };
  }

  it("are put back in order, and taken once each", async () => {
    await using site = await echoSite();
    await using stream = await openRaw(site);
    for (const number of [2, 1, 2, 0, 0, 3]) await stream.upload(number);
    assert.deepEqual(site.room.clients[0].messages, [[0], [1], [2], [3]]);
  });

  it("cannot pile up behind one that never comes", async () => {
    await using site = await echoSite();
    await using stream = await openRaw(site);
    for (let number = 1; number < 10; number++) await stream.upload(number, new Uint8Array(32_000));
    assert.match(site.room.clients[0].reasons[0], /request 0 never arrived/);
    assert.equal((await stream.upload(0)).status, 410);
  });

  it("end their connection when they are not frames", async () => {
    await using site = await echoSite();
    await using stream = await openRaw(site);
    await stream.upload(0, Uint8Array.of(0, 0, 0, 9, 1));
    assert.match(site.room.clients[0].reasons[0], /not frames/);
  });
});
