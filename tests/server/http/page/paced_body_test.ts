import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { after, before, describe, it } from "@std/testing/bdd";
import { sendPaced } from "../../../../server/http/page/paced_body.ts";
import { ask } from "../../../support/servers/echo_site.ts";
import { FakeClock } from "../../../support/fake_clock.ts";
import { until } from "../../../support/until.ts";

describe("a download", () => {
  const clock = new FakeClock();
  const responses: ServerResponse[] = [];
  let body: Uint8Array;
  const server = createServer((_, response) => {
    responses.push(response);
    sendPaced(response, body, clock);
  });
  const port = () => (server.address() as AddressInfo).port;
  before(async () => void await once(server.listen({ host: "127.0.0.1", port: 0 }), "listening"));
  after(() => void server.close());

  it("arrives whole beside others, whatever its length, and leaves no timer", async () => {
    for (const length of [0, 1, 65_536, 300_001]) {
      body = randomBytes(length);
      const asked = Array.from({ length: 12 }, () => ask(`http://127.0.0.1:${port()}`, "/"));
      for (const { bytes } of await Promise.all(asked)) assert.ok(bytes.equals(body));
    }
    assert.equal(clock.timerCount, 0);
  });

  it("holds one slice for a client that never reads, and then cuts it off", async () => {
    body = new Uint8Array(64 * 1024 * 1024);
    responses.length = 0;
    const deaf = connect({ host: "127.0.0.1", port: port() }).on("error", () => {}).pause();
    deaf.write("GET / HTTP/1.1\r\nHost: a\r\n\r\n");
    const response = await until("the request", () => responses[0]);
    const { socket } = response;
    let mostHeld = 0;
    await until("the cut", async () => {
      mostHeld = Math.max(mostHeld, response.writableLength);
      await clock.advance(10_000);
      return response.destroyed;
    });
    assert.ok(mostHeld < 70_000, `${mostHeld} bytes were held`);
    assert.equal(response.writableEnded, false);
    await until("the socket to close", () => socket!.closed);
    deaf.destroy();
  });
});
