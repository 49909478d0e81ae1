import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "@std/testing/bdd";
import { catalogueUrl } from "../../../shared/protocol/languages.ts";
import { ask } from "../../support/servers/echo_site.ts";
import { skipUnless } from "../../support/data.ts";
import { type ServerOptions, startServer, TestServer } from "../../support/servers/server.ts";

/** All that a server prints before it gives up. */
async function failureOf(options: ServerOptions) {
  const server = new TestServer(options);
  await assert.rejects(server.ready().then(() => server.stop()), /exited with 1/);
  return server.output;
}

describe("deno task start", () => {
  let server: TestServer;
  before(async () => void (server = await startServer({ tls: true })));
  after(() => server.stop());

  it("serves HTTPS with the certificate that it keeps, and prints no stray warning", async () => {
    const { cert } = JSON.parse(Deno.readTextFileSync(join(server.dataDir, "certificate.json")));
    using client = Deno.createHttpClient({ caCerts: [cert] });
    assert.equal(await (await fetch(`${server.secureUrl}/healthz`, { client })).text(), "ok\n");
    assert.doesNotMatch(server.output, /oak|warn/i);
  });

  it("serves every file that the page names, at the size that it names", async () => {
    const html = await (await fetch(server.url)).text();
    const { pose, languages } = JSON.parse(/"page-config">(.*?)<\/script>/.exec(html)![1]);
    const sizes = new Map(
      Object.values<{ url: string; bytes: number }>(pose).map(
        ({ url, bytes }) => [url, bytes],
      ),
    );
    const urls = [
      ...html.match(/\/assets\/[\w-]+\.\w+/g)!,
      ...Object.keys(languages.names).map((tag) => catalogueUrl(languages, tag, "room")),
    ];
    assert.ok(urls.length >= 7);
    for (const url of urls) {
      const response = await fetch(server.url + url);
      const { length } = await response.bytes();
      assert.deepEqual([response.status, length], [200, sizes.get(url) ?? length], url);
    }
  });

  it("makes a room and shows its state, and logs no token", async () => {
    const { code, joinUrl, hostToken } = await server.createRoom({ password: "open sesame" });
    assert.equal(joinUrl, `${server.url}/r/${code}`);
    await assert.rejects(server.state(code), /401/);
    assert.equal((await server.state(code, hostToken)).phase, "lobby");
    assert.equal(await server.metric("aloft_rooms"), 1);
    assert.ok(!server.output.includes(hostToken) && !server.output.includes("sesame"));
  });

  it("gives one line for a busy port, an unknown flag or a missing file", async () => {
    const cases: [ServerOptions, RegExp][] = [
      [{ port: server.port }, /^Cannot listen on port \d+: it is in use.* --port\n$/],
      [{ args: ["--colour"] }, /^Cannot start: "--colour" is not a flag.*\n$/],
      [{ args: ["--model", "none.task"] }, /^Cannot use the model none.task: .*\n$/],
    ];
    for (const [options, line] of cases) assert.match(await failureOf(options), line);
  });

  it("tells its clients on SIGTERM, and exits cleanly", async () => {
    const { code } = await server.createRoom();
    const socket = new WebSocket(`${server.url}/play/${code}`);
    await new Promise((resolve) => socket.onopen = resolve);
    const closed = new Promise<CloseEvent>((resolve) => socket.onclose = resolve);
    assert.equal((await server.stop()).code, 0);
    assert.match((await closed).reason, /restart/i);
  });
});

describe("deno task share", skipUnless(Deno.build.os !== "windows"), () => {
  let folder = "";
  before(() => void (folder = Deno.makeTempDirSync()));
  after(() => Deno.removeSync(folder, { recursive: true }));

  /** Puts a shell script on the PATH that stands in for cloudflared. */
  function withCloudflared(script: string): ServerOptions {
    const text = `#!/bin/sh\necho "$*" > "${folder}/call"\nexec >&2\n${script}\n`;
    Deno.writeTextFileSync(join(folder, "cloudflared"), text, { mode: 0o755 });
    return {
      task: "share",
      env: { PATH: folder + delimiter + Deno.env.get("PATH"), TUNNEL_NAME: "mine" },
    };
  }

  it("says how to get cloudflared when there is none", async () => {
    const output = await failureOf({ task: "share", env: { PATH: join(folder, "empty") } });
    assert.match(output, /^Cannot share: cloudflared is not installed.*brew install.*\n$/);
  });

  it("passes on cloudflared's complaint, and doesn't take the address in it for its own", async () => {
    const complaint = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"';
    const output = await failureOf(withCloudflared(`echo '${complaint}'; exit 1`));
    assert.ok(output.includes(`opened no tunnel, and said: ${complaint}`), output);
  });

  it("links to the tunnel's address, and takes the tunnel down with it", async () => {
    const address = "https://four-plain-words-here.trycloudflare.com";
    const server = await startServer(withCloudflared(`
      [ -z "$TUNNEL_NAME" ] || exit 1
      mkfifo "${folder}/alive"; exec 3<>"${folder}/alive"
      echo '2030-01-01T00:00:00Z INF Terms are at (https://www.cloudflare.com/website-terms/)'
      echo '2030-01-01T00:00:01Z INF |  ${address}      |'
      echo '2030-01-01T00:00:02Z INF Registered tunnel connection connIndex=0'
      exec sleep 600`));
    // Reading this pipe ends only when the stand-in does.
    using alive = await Deno.open(join(folder, "alive"));
    const args = Deno.readTextFileSync(join(folder, "call")).trim().split(" ");
    try {
      assert.deepEqual(args, [
        "tunnel",
        "--no-autoupdate",
        "--protocol",
        "http2",
        "--config",
        "/dev/null",
        "--url",
        server.url,
      ]);
      const metrics = (headers = {}) => ask(server.url, "/metrics", { headers });
      assert.equal((await metrics()).status, 200);
      assert.equal((await metrics({ "x-forwarded-for": "127.0.0.1" })).status, 403);
      assert.equal((await metrics({ host: new URL(address).host })).status, 403);
      const { code, joinUrl } = await server.createRoom();
      assert.equal(joinUrl, `${address}/r/${code}`);
      assert.match(server.output, new RegExp(`From anywhere +${address}`));
    } finally {
      await server.stop();
    }
    assert.equal(await alive.read(new Uint8Array(1)), null);
  });
});
