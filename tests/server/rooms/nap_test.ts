import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { describe, it } from "@std/testing/bdd";
import { napFor } from "../../../server/rooms/nap.ts";
import { Ticker } from "../../../server/rooms/ticker.ts";
import { FakeClock } from "../../support/fake_clock.ts";

const nap = (ms: number) => new Promise<void>((resolve) => napFor(ms, resolve));

describe("a nap", () => {
  it("lets sockets be read, even when one follows another with no time between", async () => {
    const server = createServer((socket) => socket.pipe(socket)).listen(0, "127.0.0.1");
    await once(server, "listening");
    const client = connect((server.address() as AddressInfo).port, "127.0.0.1");
    let echoed = "";
    client.on("data", (bytes) => echoed += bytes).end("pose");
    for (let naps = 0; naps < 5000 && !client.closed; naps++) await nap(0);
    assert.equal(echoed, "pose");
    await once(server.close(), "close");
  });

  it("does not call back once it is cancelled", async () => {
    const called: string[] = [];
    const cancel = napFor(0, () => called.push("cancelled while it waits"));
    queueMicrotask(cancel);
    napFor(0, () => called.push("cancelled at once"))();
    await nap(20);
    await nap(0);
    assert.deepEqual(called, []);
  });

  it("is taken between the ticks of many rooms, and never for a party or two", async () => {
    const clock = new FakeClock();
    let [naps, ticks] = [0, 0];
    const ticker = new Ticker({ clock, nap: (ms, wake) => (naps++, clock.after(ms, wake)) });
    const add = () => ticker.add({ tick: () => void ticks++, fail: assert.ifError });
    for (let room = 0; room < 2; room++) add();
    await clock.advance(1005);
    assert.deepEqual([naps, ticks], [0, 2 * 60]);
    for (let room = 2; room < 20; room++) add();
    await clock.advance(1000);
    assert.deepEqual([naps, ticks], [60, 22 * 60]);
  });
});
