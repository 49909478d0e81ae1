/** What one client, or a crowd, can do to one server and to a room that plays on it. */
import { setTimeout as sleep } from "node:timers/promises";
import { bareSockets } from "../../support/servers/bare_sockets.ts";
import { HeadlessPlayer, releaseOf } from "../../support/servers/headless_player.ts";
import { RemotePlayer } from "../../support/servers/remote_player.ts";
import { type ServerOptions, startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

const PASSWORD = "sesame";

/** Milliseconds. A guest in the queue is not lost: with a tenth of a core, the last waits 25 s. */
const LOST_AFTER_MS = 60_000;

export async function measureStrain(): Promise<object> {
  const strain = {
    ...await onServer({ openFiles: 1024 }, outOfFiles),
    ...await onServer({}, unreadDownloads),
    ...await onServer({}, passwords),
  };
  console.log("One server under strain:");
  console.table(strain);
  return strain;
}

async function onServer(options: ServerOptions, measure: (server: TestServer) => Promise<object>) {
  const server = await startServer(options);
  try {
    return await measure(server);
  } finally {
    await server.stop("SIGKILL");
  }
}

const secondsSince = (start: number) => Number(((performance.now() - start) / 1000).toFixed(1));

async function megabytes(server: TestServer): Promise<number> {
  return Math.round(await server.metric("process_resident_memory_bytes") / 1e6);
}

/** 1,100 bare connections for 2 s. */
async function outOfFiles(server: TestServer) {
  {
    using _crowd = bareSockets(server.port, 1100);
    await sleep(2000);
  }
  const start = performance.now();
  await until("an answer", async () => {
    const response = await fetch(`${server.url}/healthz`, { signal: AbortSignal.timeout(500) });
    return await response.text() === "ok\n";
  });
  return { secondsToAcceptAgain: secondsSince(start) };
}

/** Clients ask for the wasm uncompressed, and never read. A player times the snapshots, due each 33 ms. */
async function unreadDownloads(server: TestServer) {
  const [wasm] = /\/assets\/[\w-]+\.wasm/.exec(await (await fetch(server.url)).text())!;
  const { code } = await server.createRoom({ mode: "classic" });
  const player = await RemotePlayer.join({ origin: server.url, code }, "Ann");
  await sleep(1000);

  async function longestGapMs(downloads: number): Promise<number> {
    let [longest, last] = [0, player.heardAt];
    using crowds = new DisposableStack();
    const end = performance.now() + 4000;
    while (performance.now() < end) {
      // A few at a time, or it would be this process that kept the player waiting.
      const more = Math.min(downloads, 10);
      crowds.use(bareSockets(server.port, more, `GET ${wasm} HTTP/1.1\r\nHost: localhost\r\n\r\n`));
      downloads -= more;
      await sleep(1);
      longest = Math.max(longest, performance.now() - last);
      last = player.heardAt;
    }
    return Math.round(longest);
  }

  try {
    return {
      gapMsUndisturbed: await longestGapMs(0),
      gapMsWith100Downloads: await longestGapMs(100),
      gapMsWith300Downloads: await longestGapMs(300),
      playerDropped: player.connections - 1,
    };
  } finally {
    player.dispose();
  }
}

/** A class joins while ten hosts change their passwords twice a second. Then ten classes join at once. */
async function passwords(server: TestServer) {
  const release = await releaseOf(server.url);
  const pages: HeadlessPlayer[] = [];
  async function open(code: string, hostToken?: string) {
    const page = await HeadlessPlayer.open({ url: server.url, release, code, hostToken });
    pages.push(page);
    return page;
  }
  const tenRooms = () =>
    Promise.all(Array.from({ length: 10 }, () => server.createRoom({ password: PASSWORD })));

  async function classesJoin(rooms: { code: string }[]) {
    const guests = await Promise.all(
      rooms.flatMap(({ code }) => Array.from({ length: 30 }, () => open(code))),
    );
    await until("a word to each", () => guests.every((guest) => guest.refusal));
    const start = performance.now();
    for (const guest of guests) guest.retry(PASSWORD);
    const outside = () => guests.filter((guest) => guest.status !== "connected").length;
    await until("every guest", () => outside() === 0, { timeoutMs: LOST_AFTER_MS }).catch(() => {});
    return { lost: outside(), seconds: secondsSince(start) };
  }

  const megabytesAtRest = await megabytes(server);
  const hosts = await Promise.all(
    (await tenRooms()).map((room) => open(room.code, room.hostToken)),
  );
  await until("the hosts", () => hosts.every((host) => host.isHost));
  const changes = setInterval(() => {
    for (const host of hosts) host.command({ type: "password", password: crypto.randomUUID() });
  }, 500);
  try {
    await sleep(1000);
    const one = await classesJoin([await server.createRoom({ password: PASSWORD })]);
    const megabytesAfter30 = await megabytes(server);
    const ten = await classesJoin(await tenRooms());
    return {
      guestsLostOf30: one.lost,
      secondsToAdmit30: one.seconds,
      guestsLostOf300: ten.lost,
      secondsToAdmit300: ten.seconds,
      megabytesAtRest,
      megabytesAfter30,
      megabytesAfter300: await megabytes(server),
    };
  } finally {
    clearInterval(changes);
    for (const page of pages) page.dispose();
  }
}
