import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { describe, it } from "@std/testing/bdd";
import { readInPlace } from "../../../server/transport/read_in_place.ts";
import { until } from "../../support/until.ts";

/** Sends "early" if asked to, then "late" once `readInPlace` has been called, and hangs up. */
async function hear(isEarly: boolean) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const client = connect((server.address() as AddressInfo).port, "127.0.0.1");
  const [socket] = await once(server, "connection");
  if (isEarly) {
    client.write("early ");
    await until("the early bytes", () => socket.readableLength > 0);
  }
  const heard = { inPlace: "", asData: "" };
  readInPlace(socket, (bytes, length) => heard.inPlace += bytes.toString("utf8", 0, length));
  socket.on("data", (bytes) => heard.asData += bytes);
  client.end("late");
  await Promise.all([once(socket, "close"), once(client, "close")]);
  await once(server.close(), "close");
  return heard;
}

describe("reading in place", () => {
  it("works in this Deno, and the socket still ends", async () => {
    assert.deepEqual(await hear(false), { inPlace: "late", asData: "" });
  });

  it("is not begun while earlier bytes wait", async () => {
    assert.deepEqual(await hear(true), { inPlace: "", asData: "early late" });
  });
});
