import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser, Page } from "playwright-core";
import { launchBrowser, withholdModel } from "../../support/browser/browser.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { allowStaging, finale, lostRound, stageRoom } from "../../support/screens/staged_room.ts";
import { WALK_ARGS } from "../../support/screens/walk.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";
import { loudnessOf, streamsOf, thumbnailsOf } from "../../support/browser/video_file.ts";

const GAME = "keep-up";
const RESULTS = { ...lostRound(3), party: null, result: { ...lostRound(3).result!, game: GAME } };
/** The slow motion and the team take 7 s, after up to 5 s of play. */
const SECONDS = { least: 7.5, most: 12.5 };
/** Milliseconds. H.264 is encoded in software here, at a few frames a second on a busy machine. */
const ENCODING_MS = 240_000;

/** A share sheet that, like a real one, opens only from a fresh tap. */
function addShareSheet() {
  navigator.canShare = () => true;
  navigator.share = ({ files: [{ name, type }] }) => {
    Reflect.set(self, "shared", { name, type, tapped: navigator.userActivation.isActive });
    return Promise.resolve();
  };
}

/** A camera that sees nothing but white, which no arena is. */
function whitenCamera() {
  navigator.mediaDevices.getUserMedia = () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 160, height: 120 });
    const context = canvas.getContext("2d")!;
    context.fillStyle = "white";
    setInterval(() => context.fillRect(0, 0, 160, 120), 200);
    return Promise.resolve(canvas.captureStream());
  };
}

/** The most of any one frame that is white, from 0 to 1. The photo takes a tenth. */
const whiteIn = (path: string) =>
  Math.max(
    ...thumbnailsOf(path).map((all) => all.filter((grey) => grey > 235).length / all.length),
  );

function assertPlays(path: string): void {
  const streams = streamsOf(path);
  assert.deepEqual(streams.map(({ codec_type }) => codec_type).sort(), ["audio", "video"]);
  const { width, height } = streams.find(({ codec_type }) => codec_type === "video");
  assert.deepEqual([width, height], [1280, 720]);
  const loudness = loudnessOf(path);
  const seconds = loudness.length + 0.5;
  assert.ok(seconds >= SECONDS.least && seconds <= SECONDS.most + 3, `${seconds} s`);
  assert.ok(loudness.filter((level) => level > -40).length >= 7, `${loudness} dBFS`);
  const frames = thumbnailsOf(path);
  for (const frame of frames) assert.ok(Math.max(...frame) - Math.min(...frame) > 80, "blank");
  assert.ok(new Set(frames.map(String)).size >= 5, "The picture stands still");
}

describe("a clip to share", needs("chromium", "ffmpeg", "ffprobe"), () => {
  let server: TestServer;
  let browser: Browser;
  let folder: string;
  /** A browser with no WebCodecs, and a muted phone that is only a camera. */
  let laptop: Guest, phone: Guest;

  async function download(guest: Guest, name: string): Promise<string> {
    const link = guest.page.getByRole("link", { name }).first();
    await link.waitFor({ timeout: ENCODING_MS });
    const started = guest.page.waitForEvent("download");
    await link.click();
    const file = await started;
    const path = join(
      folder,
      `${guest === phone ? "phone" : "laptop"}-${file.suggestedFilename()}`,
    );
    await file.saveAs(path);
    return path;
  }

  before(async () => {
    folder = Deno.env.get("ALOFT_SCREENSHOTS") ?? await Deno.makeTempDir();
    const args = [...WALK_ARGS, "--disable-gpu"];
    [server, browser] = await Promise.all([startServer(), launchBrowser({ args })]);
    const prepare = (...scripts: (string | (() => void))[]) => async (page: Page) => {
      await withholdModel(page);
      await allowStaging(page);
      for (const script of scripts) await page.addInitScript(script);
    };
    const small = { viewport: { width: 640, height: 360 } };
    laptop = await Guest.open(browser, server.url, small, prepare("delete self.VideoEncoder"));
    const code = await laptop.hostRoom();
    const link = `${server.url}/r/${code}?tv`;
    phone = await Guest.open(browser, link, DEVICES.phone, prepare(addShareSheet, whitenCamera));
    await laptop.join("Watch");
    await laptop.press("Change the game");
    await laptop.choose("Keep-Up");
    await laptop.choose("Can’t lose");
    for (let bot = 0; bot < 3; bot++) await laptop.press("Add a bot");
    await laptop.press("Close");
    // Bots alone have no practice, and play on whoever joins.
    await laptop.press("Start");
    await phone.join("Join with camera", "Cam");
    await phone.press("Options");
    await phone.choose("Take action photos. They stay on this device.");
    await phone.press("Close");
    const score = async () => (await server.state(code)).score;
    for (let rise = 0; rise < 4; rise++) {
      const before = await score();
      await until("points", async () => await score() > before, {
        timeoutMs: 60_000,
        everyMs: 300,
      });
    }
  });
  after(async () => {
    await Promise.all([browser.close(), server.stop()]);
    if (!Deno.env.has("ALOFT_SCREENSHOTS")) await Deno.remove(folder, { recursive: true });
  });

  it("is made on a muted camera phone, through the next round's start, and shared by a tap", async () => {
    for (const guest of [laptop, phone]) await stageRoom(guest.page, RESULTS);
    const isEncoder = (url: string) => url.includes("web_codecs");
    assert.ok(!phone.requests.some(isEncoder));
    await laptop.press("Save the clip");
    await phone.press("Save the clip");
    await phone.sees("Making it on this device…");
    await stageRoom(phone.page, {});
    await phone.page.getByRole("dialog").waitFor({ state: "detached" });
    await stageRoom(phone.page, { phase: "lobby" });
    await phone.press("Your clips");

    const path = await download(phone, "Download the clip");
    assert.ok(phone.requests.some(isEncoder));
    assertPlays(path);
    const video = streamsOf(path).find(({ codec_type }) => codec_type === "video");
    assert.equal(video.codec_name, "h264");
    assert.ok(video.duration >= SECONDS.least && video.duration <= SECONDS.most, video.duration);
    assert.equal(+video.nb_read_packets, Math.round(video.duration * 30));
    assert.ok(whiteIn(path) < 0.06, "The camera's picture is in it");

    await phone.press("Share the clip");
    const shared = { name: "aloft-keep-up-10250.mp4", type: "video/mp4", tapped: true };
    assert.deepEqual(await phone.page.evaluate("shared"), shared);
    await phone.inspect("clip-phone");
  });

  it("is recorded as it plays where there is no WebCodecs", async () => {
    assertPlays(await download(laptop, "Download the clip"));
    await laptop.inspect("clip-laptop");
  });

  it("has the camera's picture once its player asks for that", async () => {
    await phone.choose("Put my action photos in the clip");
    assert.ok(whiteIn(await download(phone, "Download the clip")) > 0.08);
  });

  it("says that a browser can't make one, and still has the finale's picture", async () => {
    await laptop.press("Close");
    await laptop.page.evaluate("delete self.MediaRecorder");
    const party = { ...finale(8).party!, games: [GAME], scores: [RESULTS.result.score] };
    await stageRoom(laptop.page, { ...RESULTS, party });
    await laptop.press("Save the clip");
    await laptop.sees("This browser cannot make a video.");
    const [{ codec_name, width }] = streamsOf(await download(laptop, "Download the picture"));
    assert.deepEqual([codec_name, width], ["mjpeg", 1920]);
    await laptop.inspect("clip-finale");
  });
});
