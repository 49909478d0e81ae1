import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import { GAMES } from "../../../shared/games/registry.ts";
import { KIND } from "../../../shared/protocol/kinds.ts";
import { Replica } from "../../../web/net/prediction/replica.ts";
import { openSlowLink } from "../../bench/browser/slow_link.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { startServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

/** Runs in the page: notes, in their order, each message from the server and each new arc drawn. */
function keepLog() {
  const log = globalThis.log = [];
  const drawn = new Set();
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener(
        "message",
        ({ data }) => log.push({ bytes: [...new Uint8Array(data)] }),
      );
    }
  };
  const { arc } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.arc = function (x, y, ...rest) {
    const place = `${x},${y}`;
    if (!drawn.has(place)) log.push({ place });
    drawn.add(place);
    return arc.call(this, x, y, ...rest);
  };
}

/** For each hit that the server's snapshots hold: was its ring drawn, at that very spot, before? */
function hitsForeseen(log): boolean[] {
  const replica = new Replica(() => {}, GAMES);
  const drawn = new Set();
  const foreseen = [];
  for (const { place, bytes } of log) {
    if (place) drawn.add(place);
    if (place || bytes[0] === KIND.control) continue;
    const before = bytes[0] === KIND.inputFrame ? replica.timeline.confirmedTick : Infinity;
    replica.receive(Uint8Array.from(bytes), 0);
    for (let tick = before + 1; tick <= replica.timeline.confirmedTick; tick++) {
      for (const { kind, x, y } of replica.timeline.at(tick).events) {
        if (kind === "hit") foreseen.push(drawn.has(`${x},${y}`));
      }
    }
  }
  return foreseen;
}

describe("a browser behind a proxy that delays it by 300 ms", needs("chromium"), () => {
  let server, browser, link;
  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
    link = await openSlowLink(Number(new URL(server.url).port));
  });
  after(async () => {
    await Promise.all([browser.close(), server.stop()]);
    link.close();
  });

  it("draws its hits before the server's word of them, and the server agrees to the bit", async () => {
    const { code } = await server.createRoom({ mode: "classic" });
    const guest = await Guest.open(
      browser,
      `${link.url}/r/${code}`,
      DEVICES.laptop,
      async (page) => {
        await page.route(/\.(wasm|task)$/, (route) => route.abort());
        await page.addInitScript(keepLog);
      },
    );
    await guest.join("Play without camera");
    link.roundTripMs = 300;
    const { x, y } = await guest.pointAt(700, 900);
    await guest.page.mouse.move(x, y);

    const foreseen = await until("three hits running that were drawn ahead", async () => {
      const hits = hitsForeseen(JSON.parse(await guest.page.evaluate("JSON.stringify(log)")));
      return hits.length >= 3 && hits.slice(-3).every(Boolean) && hits;
    }, { timeoutMs: 90_000, everyMs: 1500 });
    assert.ok((await server.state(code)).players[0].hits >= foreseen.length);
    assert.deepEqual(guest.errors, []);
  });
});
