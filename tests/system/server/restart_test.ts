import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { ROUND_SECONDS } from "../../../shared/protocol/control/wire.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { RemotePlayer } from "../../support/servers/remote_player.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

/** A small window, since software drawing would take a core that the server needs. */
const SMALL = { viewport: { width: 480, height: 320 } };

describe("A party on one server, across restarts", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  let guest: Guest;
  let host: RemotePlayer;
  let code: string;
  let hostToken: string;

  const view = () => host.client.room!;
  const elapsed = () => host.client.predictor.confirmed?.round.elapsed ?? 0;
  const party = () => {
    const { players, host, party, best, settings } = view();
    return { players, host, party, best, settings };
  };

  /** Restarts the server, and waits until both players are back, with nobody's help. */
  async function restart(signal: Deno.Signal) {
    const { connections } = host;
    server = await server.restart(signal);
    await until("both back", () => host.connections > connections && host.seesEveryone);
    await guest.seesNo("Reconnecting");
  }

  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
    ({ code, hostToken } = await server.createRoom({ playlist: ["keep-up", "rally"] }));
    host = await RemotePlayer.join({ origin: server.url, code, hostToken }, "Heron");
    guest = await Guest.open(browser, `${server.url}/r/${code}`, SMALL);
    await guest.join("Play without camera", "Otter");
    host.client.command({ type: "settings", roundSeconds: ROUND_SECONDS.min });
    host.client.start();
    host.client.command({ type: "skip-practice" });
  });

  after(async () => {
    host?.dispose();
    await Promise.all([browser?.close(), server?.stop()]);
  });

  it("refuses a second server on the data folder, with the reason", async () => {
    await assert.rejects(
      startServer({ dataDir: server.dataDir }),
      /exited with 1\nCannot open .*another Aloft server is using this data folder/,
    );
  });

  it("keeps seats, names and host through SIGKILL, and loses under 2 s of the round", async () => {
    await until("four seconds of play", () => elapsed() > 4 * TICKS_PER_SECOND);
    const [before, played] = [party(), elapsed()];
    await restart("SIGKILL");
    assert.deepEqual(party(), before);
    await until("a countdown", () => host.client.predictor.confirmed?.phase === "countdown");
    assert.ok(played - elapsed() <= 2 * TICKS_PER_SECOND, `${played} ticks became ${elapsed()}`);
  });

  it("saves the very tick on SIGTERM, and exits cleanly", async () => {
    const resumedAt = elapsed();
    await until("more play", () => elapsed() > resumedAt + TICKS_PER_SECOND / 2);
    const [old, before, played] = [server, party(), elapsed()];
    await restart("SIGTERM");
    assert.equal((await old.exited).code, 0);
    assert.doesNotMatch(old.output, /"level":"error"/);
    assert.deepEqual(party(), before);
    await until("a countdown", () => host.client.predictor.confirmed?.phase === "countdown");
    assert.ok(elapsed() >= played, `${played} ticks became ${elapsed()}`);
  });

  it("keeps a finished round's score through a SIGKILL the moment it is shown", async () => {
    await until("the results", () => view().phase === "results", { everyMs: 1, timeoutMs: 60_000 });
    const [before, result] = [party(), view().result];
    assert.equal(before.party!.scores.length, 1);
    await restart("SIGKILL");
    assert.deepEqual([party(), view().result], [before, result]);
    assert.deepEqual(guest.errors, []);
  });

  it("has the host's token in no file and no log", () => {
    const files = readdirSync(server.dataDir).map((name) => join(server.dataDir, name));
    const stored = files.filter((file) => statSync(file).isFile())
      .map((file) => readFileSync(file, "latin1")).join("");
    assert.ok(stored.includes("Otter"));
    assert.ok(!(stored + server.output).includes(hostToken));
  });
});
