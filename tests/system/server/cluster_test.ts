import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { TestCluster } from "../../support/servers/cluster.ts";
import { Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { RemotePlayer } from "../../support/servers/remote_player.ts";
import { until } from "../../support/until.ts";

/** A small window, since software drawing would take a core that the servers need. */
const SMALL = { viewport: { width: 480, height: 320 } };

describe("Two servers and Redis behind nginx", needs("chromium", "redis-server", "nginx"), () => {
  let cluster: TestCluster;
  let browser: Browser;
  let code: string;
  /** The host on a WebSocket, and a guest whose WebSocket is blocked. Both come through nginx. */
  const pages: Guest[] = [];
  /** A third player, who tells what the room is showing. */
  let witness: RemotePlayer;
  let seating: unknown;

  const seats = () => {
    const { players, host } = witness.client.room!;
    return { players, host };
  };
  const stored = async (field: string) =>
    String(await cluster.redis.command("HGET", `aloft:room:${code}`, field));
  const roomsOn = (index: number) => cluster.servers[index].metric("aloft_rooms");

  /** Each of these servers shows one arena, in which all three have their seats and their hands. */
  async function isOneArena(servers = cluster.servers) {
    for (const server of servers) {
      await until(`everyone playing, by ${server.url}`, async () => {
        const { players } = await server.state(code);
        const playing = players.filter((player: { connected: boolean; segments: unknown[] }) =>
          player.connected && player.segments.length > 0
        );
        return playing.length === 3;
      }, { everyMs: 100 });
    }
    await until("the witness back", () => witness.seesEveryone);
    assert.deepEqual(seats(), seating);
    assert.deepEqual(pages.flatMap((page) => page.errors), []);
  }

  before(async () => {
    [cluster, browser] = await Promise.all([TestCluster.start(2), launchBrowser()]);
    const { secureUrl, url } = cluster.nginx;
    pages.push(await Guest.open(browser, secureUrl, SMALL));
    code = await pages[0].hostRoom();
    pages.push(
      await Guest.open(
        browser,
        `${secureUrl}/r/${code}`,
        SMALL,
        (page) => page.routeWebSocket(/./, (socket) => socket.close()),
      ),
    );
    for (const [index, name] of ["Heron", "Otter"].entries()) {
      await pages[index].join("Play without camera", name);
      const { x, y } = await pages[index].pointAt(960, 700);
      await pages[index].page.mouse.move(x, y);
    }
    witness = await RemotePlayer.join({ origin: url, code }, "Witness");
    await until("everyone in", () => witness.seesEveryone);
    seating = seats();
  });

  after(async () => {
    witness?.dispose();
    await Promise.all([browser?.close(), cluster?.stop()]);
  });

  it("puts friends on different servers and transports in one arena", async () => {
    await isOneArena();
    const owner = await cluster.ownerOf(code);
    const [here, there] = [cluster.servers[owner], cluster.servers[1 - owner]];
    assert.deepEqual([await roomsOn(owner), await roomsOn(1 - owner)], [1, 0]);
    assert.ok(pages[0].requests.some((url) => url.startsWith("wss:")));
    assert.ok(await here.metric('aloft_connections{transport="http"}') >= 1);

    assert.equal(await cluster.total("aloft_relayed_connections"), 0);

    // These two go round nginx, so that they are relayed.
    for (const http of [false, true]) {
      const friend = await RemotePlayer.join({ origin: there.url, code, http }, "Friend");
      try {
        await until(
          "the friend's hands",
          async () => (await here.state(code)).players[3].segments[0],
        );
        await until("the friend's snapshots", () => friend.snapshots > 5);
        await friend.client.join([]);
      } finally {
        friend.dispose();
      }
    }
    await until("the friends gone", () => seats().players.length === 3);
  });

  it("goes on elsewhere when the owner is killed", async () => {
    const owner = await cluster.ownerOf(code);
    const fence = Number(await stored("fence"));
    cluster.servers[owner].signal("SIGKILL");
    await isOneArena([cluster.servers[1 - owner]]);
    assert.equal(Number(await stored("fence")), fence + 1);
    await cluster.replace(owner);
    await isOneArena();
  });

  it("goes on elsewhere when the owner freezes, and the owner lets go on waking", async () => {
    const owner = await cluster.ownerOf(code);
    const frozen = cluster.servers[owner];
    frozen.signal("SIGSTOP");
    await isOneArena([cluster.servers[1 - owner]]);
    const successor = await stored("owner");
    frozen.signal("SIGCONT");
    await until("the old owner let go", () => frozen.output.includes('"why":"superseded"'));
    await isOneArena();
    assert.deepEqual([await roomsOn(owner), await stored("owner")], [0, successor]);
  });

  it("plays on without Redis, and is claimed again when Redis comes back empty", async () => {
    const [owner, fence] = [await stored("owner"), await stored("fence")];
    await cluster.redis.kill();
    const response = await fetch(`${cluster.nginx.url}/api/rooms`, { method: "POST" });
    assert.equal(response.status, 503);
    assert.match((await response.json()).error, /room store is out of reach/);
    const { snapshots } = witness;
    await until("four seconds of play", () => witness.snapshots > snapshots + 120);
    await isOneArena();

    await cluster.redis.start();
    await until("the room in Redis again", async () => await stored("owner") === owner);
    assert.equal(await stored("fence"), fence);
    assert.equal(JSON.parse(await stored("record")).seats.length, 3);
    await isOneArena();
    for (const server of cluster.servers) await until("a new room", () => server.createRoom());
  });

  it("goes on elsewhere, with every seat, when the owner is killed while Redis hangs", async () => {
    const owner = await cluster.ownerOf(code);
    const survivor = cluster.servers[1 - owner];
    const errors = await survivor.metric("aloft_store_errors_total");
    cluster.redis.signal("SIGSTOP");
    cluster.servers[owner].signal("SIGKILL");
    await until(
      "the outage",
      async () => await survivor.metric("aloft_store_errors_total") > errors,
    );
    await until("the loss of the owner", () => witness.client.status === "reconnecting");
    cluster.redis.signal("SIGCONT");
    await isOneArena([survivor]);
    await cluster.replace(owner);
    await isOneArena();
  });

  it("hands its rooms over on SIGTERM, leaving no lease to wait for", async () => {
    const owner = await cluster.ownerOf(code);
    const { url } = cluster.servers[owner];
    assert.equal((await cluster.servers[owner].stop()).code, 0);
    assert.notEqual(await cluster.redis.command("GET", `aloft:lease:${code}`), url);
    await isOneArena([cluster.servers[1 - owner]]);
    assert.doesNotMatch(cluster.output, /room_failed|connection_failed|unhandled_rejection/);
  });
});
