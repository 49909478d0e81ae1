import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:tls";
import { describe, it } from "@std/testing/bdd";
import { bareSockets } from "../../support/servers/bare_sockets.ts";
import { RemotePlayer } from "../../support/servers/remote_player.ts";
import { startServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

const OPEN_FILES = 256;

describe("A server that runs out of open files", () => {
  if (Deno.build.os === "windows") return;

  it("says so, keeps its games, and accepts again on both ports", async () => {
    const server = await startServer({ tls: true, openFiles: OPEN_FILES });
    let player: RemotePlayer | undefined;
    try {
      const { code } = await server.createRoom();
      player = await RemotePlayer.join({ origin: server.url, code }, "Ann");
      const port = Number(new URL(server.secureUrl).port);
      {
        using _crowd = bareSockets(port, OPEN_FILES + 50);
        await until("the log", () => server.output.includes(`"listener_stalled","port":${port}`));
      }
      await until("health", async () => {
        const response = await fetch(`${server.url}/healthz`, {
          signal: AbortSignal.timeout(2000),
        });
        return await response.text() === "ok\n";
      }, { everyMs: 250 });
      const secure = connect({ host: "127.0.0.1", port, rejectUnauthorized: false });
      await once(secure, "secureConnect");
      secure.destroy();
      (await RemotePlayer.join({ origin: server.url, code }, "Bo")).dispose();
      assert.deepEqual([player.connections, player.client.status], [1, "connected"]);
      assert.doesNotMatch(server.output, /store_|unhandled_rejection/);
    } finally {
      player?.dispose();
      await server.stop();
    }
  });
});
