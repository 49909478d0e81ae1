/**
 * Twenty minutes of joining, playing and leaving, on one server with SQLite and on two that share
 * Redis. It reports how each process's memory grew, and what it still held once everyone had gone.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { TestRedis } from "../support/servers/redis.ts";
import type { TestServer } from "../support/servers/server.ts";
import { hostRooms, type Tally } from "./soak/evening.ts";
import { type Holdings, probe, probeAtRest, startProbed } from "./soak/holdings.ts";

const NAMES = ["sqlite", "redis 1", "redis 2"];

/** Rooms open at any moment on the single server, and as many again on the pair. */
const ROOMS_AT_ONCE = 5;

/** Readings of each server. The first quarter is the warm-up: five minutes of a full run. */
const SAMPLES = 120;

/** Readings to a figure: the last minute of the warm-up, and the last minute of all. */
const WINDOW = SAMPLES / 20;

/** Milliseconds allowed for everything to go. An empty room stays 75 s, and a spare socket 95 s. */
const DRAIN_MS = 150_000;

const LEFTOVERS = ["rooms", "connections", "timers", "sockets"] as const;

export async function run({ quick }: { quick: boolean }): Promise<object> {
  if (Deno.build.os !== "linux") throw new Error("Cannot soak: it counts sockets in Linux's /proc");
  const redis = await new TestRedis().start();
  const servers: TestServer[] = [];
  const restoreFetch = closeSpareSocketsSoon();
  try {
    for (const name of NAMES) {
      servers.push(await startProbed(name === "sqlite" ? [] : ["--redis", redis.url]));
    }
    return await soak(servers, quick ? 15 : 20 * 60);
  } finally {
    restoreFetch();
    await Promise.all(servers.map((server) => server.stop()));
    await redis.stop();
  }
}

/** A socket that this process keeps for its next request is no leak of the server's. */
function closeSpareSocketsSoon(): () => void {
  const { fetch } = globalThis;
  const client = Deno.createHttpClient({ poolIdleTimeout: 5000 });
  globalThis.fetch = (url, init) => fetch(url, Object.assign({ client }, init));
  return () => globalThis.fetch = fetch;
}

async function soak(servers: TestServer[], seconds: number): Promise<object> {
  const atStart = await Promise.all(servers.map(probeAtRest));
  const tally: Tally = { rooms: 0, joins: 0, snapshots: 0, failures: [] };
  const startedAt = performance.now();
  const isOver = () => performance.now() - startedAt >= seconds * 1000;
  const hosting = [servers.slice(0, 1), servers.slice(1)].flatMap((venue, side) =>
    Array.from({ length: ROOMS_AT_ONCE }, (_, index) =>
      hostRooms({
        origins: venue.map((server) => server.url),
        address: `127.0.1.${index + 1}`,
        source: { seed: 1 + side * ROOMS_AT_ONCE + index },
        tally,
        isOver,
      }))
  );
  const samples: Holdings[][] = [];
  while (samples.length < SAMPLES) {
    const dueAt = startedAt + (samples.length + 1) * seconds * 1000 / SAMPLES;
    await sleep(Math.max(0, dueAt - performance.now()));
    samples.push(await Promise.all(servers.map(probe)));
    if (samples.length % WINDOW > 0) continue;
    const memory = samples.at(-1)!.map(({ rss, live }) => `${megabytes(rss)}/${megabytes(live)}`);
    console.error(`${samples.length / WINDOW}/20  MB resident/live: ${memory.join("  ")}`);
  }
  await Promise.all(hosting);

  const rows = await Promise.all(servers.map(async (server, index) => ({
    ...growth(samples.map((sample) => sample[index])),
    ...await drain(server, atStart[index]),
    errors: server.output.split('"level":"error"').length - 1,
  })));
  const byServer = Object.fromEntries(rows.map((row, index) => [NAMES[index], row]));
  const worst = (key: keyof typeof rows[number]) => Math.max(...rows.map((row) => row[key]));
  const load = { seconds, ...tally, failures: tally.failures.length };
  for (const failure of new Set(tally.failures)) console.error(failure);
  console.table(load);
  console.table(byServer);
  return {
    ...load,
    rssGrowth: worst("rssGrowth"),
    liveGrowth: worst("liveGrowth"),
    roomsLeft: worst("rooms"),
    timersLeft: worst("timers"),
    socketsLeft: worst("sockets"),
    byServer,
  };
}

function megabytes(bytes: number): number {
  return Number((bytes / 1e6).toFixed(1));
}

/** Memory at the end, and its growth since the warm-up as a share: 0.1 is 10%. */
function growth(samples: Holdings[]) {
  const [warm, last] = [SAMPLES / 4, SAMPLES].map((end) => (key: "rss" | "live") => {
    const values = samples.slice(end - WINDOW, end).map((sample) => sample[key]);
    return values.sort((a, b) => a - b)[WINDOW / 2];
  });
  return {
    rssMB: megabytes(last("rss")),
    rssGrowth: Number((last("rss") / warm("rss") - 1).toFixed(3)),
    liveMB: megabytes(last("live")),
    liveGrowth: Number((last("live") / warm("live") - 1).toFixed(3)),
  };
}

/** What a server holds beyond what it started with, once that is nothing or time is up. */
async function drain(server: TestServer, atStart: Holdings) {
  const deadline = performance.now() + DRAIN_MS;
  while (true) {
    const now = await probeAtRest(server);
    const left = LEFTOVERS.map((key) => [key, Math.max(0, now[key] - atStart[key])] as const);
    if (left.every(([, count]) => count === 0) || performance.now() > deadline) {
      return Object.fromEntries(left) as Record<typeof LEFTOVERS[number], number>;
    }
    await sleep(2000);
  }
}
