import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import type { Browser, Page } from "playwright-core";
import { KIND } from "../../../shared/protocol/kinds.ts";
import { PLAYER_STYLES } from "../../../web/render/canvas/palette.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { dataPath, needsData } from "../../support/data.ts";
import { figureVideo } from "../../support/camera/figure_video.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { needs, programPath } from "../../support/programs.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

/** Milliseconds. Two models share the cores with the server, and balls fall where they please. */
const PATIENT = { timeoutMs: 120_000, everyMs: 100 };

/** Everything that a page sends and receives, but for the files that it fetches. */
function wiretap(page: Page) {
  const wire = { up: [] as Uint8Array[], inputFrames: 0, posts: [] as string[] };
  page.context().on("request", (request) => {
    if (request.method() !== "GET") wire.posts.push(request.url());
  });
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => wire.up.push(payload as Uint8Array));
    socket.on("framereceived", ({ payload }) => {
      if (payload[0] === KIND.inputFrame) wire.inputFrames++;
    });
  });
  return wire;
}

/** Whether the arena, as it is on the screen now, has a colour within 40 units of a point. */
function shows(guest: Guest, colour: string, [x, y]: number[]): Promise<boolean> {
  return guest.page.evaluate(([colour, x, y]) => {
    const canvas = document.querySelector<HTMLCanvasElement>("[aria-label='The arena']")!;
    const scale = Math.min(canvas.width / 1920, canvas.height / 1080);
    const left = canvas.width / 2 + (x - 40 - 960) * scale;
    const top = canvas.height / 2 + (y - 40 - 540) * scale;
    const patch = new OffscreenCanvas(16, 16).getContext("2d")!;
    patch.drawImage(canvas, left, top, 80 * scale, 80 * scale, 0, 0, 16, 16);
    const { data } = patch.getImageData(0, 0, 16, 16);
    const want = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    const matches = (at: number) => want.every((value, i) => Math.abs(data[at + i] - value) < 30);
    return data.filter((_, at) => at % 4 === 0 && matches(at)).length > 20;
  }, [colour, x, y] as const);
}

describe("Classic between two cameras", needs("chromium"), () => {
  let server: TestServer;
  const browsers: Browser[] = [];
  before(async () => {
    server = await startServer();
  });
  afterEach(() => Promise.all(browsers.splice(0).map((browser) => browser.close())));
  after(() => server.stop());

  async function playTogether(cameras: string[], screenshot?: string) {
    browsers.push(...await Promise.all(cameras.map((camera) => launchBrowser({ camera }))));
    const host = await Guest.open(browsers[0], server.url, DEVICES.phone);
    const code = await host.hostRoom();
    const link = await host.page.getByText(`/r/${code}`).innerText();
    await host.join("Watch");
    await host.press("Host’s controls");
    await host.choose("Classic");
    const state = () => server.state(code);
    await until("Classic", async () => (await state()).mode === "classic");
    await host.close();

    const wires: ReturnType<typeof wiretap>[] = [];
    const guests: Guest[] = [];
    for (const browser of browsers) {
      const tap = (page: Page) => wires.push(wiretap(page));
      guests.push(await Guest.open(browser, link, DEVICES.phoneOnItsSide, tap));
      await guests.at(-1)!.join("Join with camera");
    }
    const both = (check: (player) => boolean) => async () =>
      (await state()).players.filter(check).length === 2;
    await until("both skeletons", both((player) => player.segments.length >= 12), PATIENT);
    await until("a hit by each", both((player) => player.hits > 0), PATIENT);

    for (const guest of guests) {
      for (const slot of [0, 1]) {
        await until(`player ${slot} drawn where the server has them`, async () => {
          const { spine_mid } = (await state()).players[slot].joints;
          return shows(guest, PLAYER_STYLES[slot].colour, spine_mid);
        }, PATIENT);
      }
      assert.deepEqual(guest.errors, []);
    }
    if (screenshot) await guests[1].inspect(screenshot);

    for (const [index, { up, inputFrames, posts }] of wires.entries()) {
      // A page steps to each snapshot itself, and asks for a resync unless its checksum agrees.
      assert.ok(inputFrames > 30, `only ${inputFrames} snapshots came`);
      const kinds = new Set(up.map((message) => message[0]));
      assert.ok(!kinds.has(KIND.resync), "the page's world differed from the server's");

      const hosts = guests[index].requests.filter((url) => !/^(blob|data):/.test(url))
        .map((url) => new URL(url).host);
      assert.deepEqual([...new Set(hosts)], [new URL(server.url).host]);
      assert.deepEqual(posts, []);
      const harmless: number[] = [KIND.control, KIND.pose, KIND.claim, KIND.acknowledge, KIND.ping];
      assert.deepEqual([...kinds].filter((kind) => !harmless.includes(kind)), []);
      assert.ok(kinds.has(KIND.pose));
      assert.ok(up.every((message) => message.length < 300), "a large message went up");
    }
  }

  it("shows two drawn figures one world, each hits a ball, and no picture goes up", async () => {
    await playTogether([await figureVideo(), await figureVideo({ offset: 1.5 })], "cameras-side");
  });

  const needsClips = needsData().skip ? needsData() : needs("ffmpeg");
  it("does the same with recordings of real people", needsClips, async () => {
    const folder = await Deno.makeTempDir({ prefix: "aloft-clips-" });
    try {
      const cameras = ["pose_1", "jumping_jacks_backlit"].map(async (clip) => {
        const camera = join(folder, `${clip}.y4m`);
        const input = ["-v", "error", "-i", dataPath("clips", `${clip}.mp4`)];
        const args = [...input, "-vf", "scale=-2:480", "-pix_fmt", "yuv420p", camera];
        assert.ok((await new Deno.Command(programPath("ffmpeg"), { args }).output()).success);
        return camera;
      });
      await playTogether(await Promise.all(cameras));
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  });
});
