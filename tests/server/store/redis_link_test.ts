import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { describe, it } from "@std/testing/bdd";
import { RedisStore } from "../../../server/store/redis_store.ts";

/** What opening a store says, when the server answers every command with this error. */
async function complaintAt(reply: string) {
  const server = createServer((socket) => {
    socket.on("error", () => {}).on("data", (bytes) => {
      socket.write(`-${reply}\r\n`.repeat(String(bytes).match(/^\*\d/gm)?.length ?? 0));
    });
  });
  await once(server.listen({ host: "127.0.0.1", port: 0 }), "listening");
  const url = `redis://:hunter2@127.0.0.1:${(server.address() as AddressInfo).port}`;
  const { message } = await RedisStore.open(url, "http://127.0.0.1:1").catch((error) => error);
  server.close();
  return message;
}

describe("a Redis that can't be used", () => {
  it("is said to be too old, or to want another password, and the password is not shown", async () => {
    const [old, guarded] = await Promise.all([
      "ERR unknown command `HELLO`, with args beginning with: `3`, `AUTH`, `default`, `hunter2`, ",
      "WRONGPASS invalid username-password pair or user is disabled.",
    ].map(complaintAt));
    assert.match(old, /older than Redis 6/);
    assert.match(guarded, /password is missing or wrong.*%2F/);
    assert.doesNotMatch(old + guarded, /hunter2/);
  });
});
