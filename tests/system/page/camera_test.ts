import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import type { Browser, Page } from "playwright-core";
import { encode } from "uqr";
import type { RoomSettings } from "../../../shared/protocol/control/room_view.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { figureVideo } from "../../support/camera/figure_video.ts";
import { Finger } from "../../support/browser/finger.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { PuppetCamera } from "../../support/camera/puppet_camera.ts";
import { allowStaging, stageRoom } from "../../support/screens/staged_room.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

const PATIENT = { timeoutMs: 90_000, everyMs: 100 };

/** Puts a lens before the camera, which a test can darken, cover and unplug. */
const LENS = `
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  self.lens = { plugged: true };
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    if (!lens.plugged) throw new DOMException("Unplugged", "NotFoundError");
    const video = Object.assign(document.createElement("video"), { muted: true });
    video.srcObject = await open(constraints);
    await video.play();
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    const timer = setInterval(() => {
      context.drawImage(video, 0, 0, 640, 480);
      context.fillStyle = lens.cover ?? "transparent";
      context.fillRect(0, 0, 640, 480);
    }, 66);
    const stream = canvas.captureStream();
    lens.unplug = () => {
      lens.plugged = false;
      clearInterval(timer);
      stream.getTracks()[0].stop();
      stream.getTracks()[0].dispatchEvent(new Event("ended"));
    };
    return stream;
  };
`;

describe("playing with a camera", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  let code: string;
  before(async () => {
    const camera = await figureVideo({ people: 2 });
    [server, browser] = await Promise.all([startServer({ tls: true }), launchBrowser({ camera })]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => Promise.all([browser.close(), server.stop()]));

  async function open(device: object, prepare?: (page: Page) => unknown): Promise<Guest> {
    ({ code } = await server.createRoom({ mode: "classic" }));
    return await Guest.open(browser, `${server.secureUrl}/r/${code}`, device, prepare);
  }
  const seen = (count: number) =>
    until(`${count} skeletons`, async () => {
      const { players } = await server.state(code);
      return players.filter((player) => player.joints.head).length === count && players;
    }, PATIENT);

  it("joins two people before the model has come, guides them, and downloads it once", async () => {
    const download = Promise.withResolvers<void>();
    const guest = await open(DEVICES.phoneOnItsSide, async (page) => {
      await page.addInitScript(LENS);
      await page.route(/\.task$/, (route) => download.promise.then(() => route.continue()));
    });
    await guest.choose("2");
    await guest.page.getByLabel("Person 2").fill("Pip");
    await guest.inspect("join-two-side");
    await guest.join("Join with camera", "Ann");
    await guest.press("Invite");
    await guest.page.getByRole("progressbar", { name: "Download" }).waitFor();
    await guest.inspect("download-side");
    download.resolve();
    const seats = (await seen(2)).map(({ id, name }) => ({ id, name }));
    assert.deepEqual(seats.map(({ name }) => name), ["Ann", "Pip"]);
    const picture = guest.page.locator("video");
    await until(
      "the guide faded",
      () => picture.evaluate((video) => !video.checkVisibility({ opacityProperty: true })),
    );
    // iOS pauses a video that has `autoplay` or is hidden by `visibility`.
    assert.ok(await picture.isVisible());
    assert.ok(
      await picture.evaluate((video: HTMLVideoElement) =>
        video.playsInline && video.muted && !video.autoplay && !video.paused
      ),
    );
    await guest.page.keyboard.press("v");
    await guest.page.getByRole("button", { name: "My picture", pressed: true }).waitFor();
    await guest.inspect("picture-side");
    await guest.press("My picture");

    await guest.page.evaluate(`lens.cover = "#d8d4cc"`);
    await guest.sees("Step into the picture");
    await guest.inspect("hint-side");
    await guest.page.setViewportSize(DEVICES.phone.viewport);
    await guest.page.evaluate(`lens.cover = "#050505"`);
    await guest.sees("Too dark");
    await guest.inspect("hint-phone");

    await guest.page.evaluate(`lens.cover = undefined; lens.unplug()`);
    await guest.sees("The camera has stopped");
    await seen(0);
    await guest.page.evaluate(
      `lens.plugged = true; navigator.mediaDevices.dispatchEvent(new Event("devicechange"))`,
    );
    await seen(2);
    await guest.seesNo("The camera has stopped");
    await guest.press("Options");
    await guest.inspect("options-phone");

    guest.requests.length = 0;
    await guest.page.goto("about:blank");
    await seen(0);
    await guest.page.goto(`${server.secureUrl}/r/${code}`);
    assert.deepEqual((await seen(2)).map(({ id, name }) => ({ id, name })), seats);
    assert.deepEqual(guest.requests.filter((url) => /\.(task|wasm)$/.test(url)), []);
  });

  it("plays by touch until the tracker runs and the finger lifts, and then by body", async () => {
    const download = Promise.withResolvers<void>();
    const guest = await open(DEVICES.phoneOnItsSide, async (page) => {
      await new PuppetCamera([{ x: 320, y: 160, span: 350, left: [70, 70], right: [30, 20] }])
        .install(page);
      await page.route(/\.task$/, (route) => download.promise.then(() => route.continue()));
    });
    await guest.join("Join with camera");
    await guest.sees("Drag to play now");
    const me = async () => (await server.state(code)).players[0];
    const { id, joints } = await me();
    assert.deepEqual(joints, {});

    const finger = await Finger.over(guest);
    await until("a hit by touch", async () => {
      const [ball] = (await server.state(code)).balls;
      await finger.dragTo(ball.x, 900);
      return (await me()).hits > 0;
    }, PATIENT);
    await guest.sees("Your body takes over");
    await guest.inspect("by-touch-side");

    download.resolve();
    await guest.sees("Let go");
    await finger.dragTo(300, 500);
    await until("the hands alone, under the finger", async () => {
      const { head, l_hand } = (await me()).joints;
      return !head && Math.abs(l_hand[0] - 300) < 100;
    });
    await finger.lift();
    assert.equal((await seen(1))[0].id, id);
    await guest.seesNo("Let go");
    assert.equal(await guest.page.locator("[data-surface]").count(), 0);
  });

  it("says that a browser has no WebGL, and offers the other ways to play", async () => {
    const plain = await launchBrowser({
      camera: await figureVideo(),
      args: ["--disable-3d-apis", "--disable-gpu", "--disable-software-rasterizer"],
    });
    try {
      ({ code } = await server.createRoom());
      const guest = await Guest.open(plain, `${server.url}/r/${code}`);
      await guest.join("Join with camera");
      await guest.sees("This browser’s graphics are off");
      await guest.press("Play without camera");
      await until("hands", async () => (await server.state(code)).players[0].input === "pointer");
    } finally {
      await plain.close();
    }
  });

  it("makes a phone the camera for the seat of a laptop that is in a video call", async () => {
    const laptop = await open(
      DEVICES.laptop,
      (page) =>
        page.addInitScript(`navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException("In use", "NotReadableError"));
        navigator.clipboard.writeText = async (text) => self.copied = text`).then(() =>
          allowStaging(page)
        ),
    );
    await laptop.join("Join with camera", "Ann");
    const [{ id }] = (await server.state(code)).players;
    await laptop.press("Use a phone as the camera");
    const qr = laptop.page.getByRole("dialog").getByRole("img", { name: "QR code" });
    await qr.waitFor();
    await laptop.inspect("phone-camera-laptop");
    const settings = { mode: "classic", codeHidden: true } as RoomSettings;
    await stageRoom(laptop.page, { settings });
    await qr.waitFor({ state: "detached" });
    await laptop.press("Copy link");
    const link = new URL(await laptop.page.evaluate<string>("copied"));
    assert.match(link.search + link.hash, /^\?tv#seat=[\da-f]{32}$/);

    const address = server.secureUrl + link.pathname + link.search;
    const phone = await Guest.open(browser, address + link.hash, DEVICES.phone);
    await phone.sees("Look at the TV");
    assert.equal(phone.page.url(), address);
    assert.deepEqual((await seen(1)).map(({ id, name }) => [id, name]), [[id, "Ann"]]);
    await laptop.seesNo("Another app has the camera");
    await laptop.page.getByRole("img", { name: "The arena" }).waitFor();
    await laptop.page.waitForURL(/\/screen$/);
    await laptop.inspect("phone-took-over-laptop");
  });

  it("shows a demo, with a drawn figure through the real model beside the visitor's hands", async () => {
    const guest = await Guest.open(
      browser,
      server.url,
      DEVICES.laptop,
      (page) =>
        page.addInitScript(
          `navigator.mediaDevices.getUserMedia = () => { throw new Error("Asked"); }`,
        ),
    );
    await guest.press("Try a demo");
    await guest.isInRoom();
    code = /\/r\/(\w+)/.exec(guest.page.url())![1];
    const players = await seen(1);
    assert.deepEqual(players.map((player) => player.input), ["pointer", "camera"]);
    await guest.sees("Demo camera");
    await guest.inspect("demo-laptop");
  });

  it("labels a home network's link, explains its warning, and offers other addresses", async () => {
    const sharing = {
      origin: "https://192.168.1.20:8443",
      reach: "network",
      selfSigned: true,
      alternatives: [{ origin: "https://10.8.0.2:8443", adapter: "tun0" }],
    };
    ({ code } = await server.createRoom());
    const tv = await Guest.open(browser, "about:blank", DEVICES.tv);
    await tv.page.addInitScript(`
      const parse = JSON.parse;
      JSON.parse = (text) => Object.assign(parse(text), text.includes('"sharing"') && ${
      JSON.stringify({ sharing, sharesOwnOrigin: false })
    });
    `);
    await tv.page.goto(`${server.url}/r/${code}/screen`);
    await tv.sees(`https://192.168.1.20:8443/r/${code}`);
    await tv.sees("this Wi-Fi only");
    await tv.sees("Advanced");
    const { data } = encode(`https://192.168.1.20:8443/r/${code}?tv`, { border: 3 });
    const drawn = await tv.page.getByRole("img", { name: "QR code" }).locator("path").evaluate(
      (path: SVGPathElement, data) =>
        data.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 }))),
      data,
    );
    assert.deepEqual(drawn, data);
    await tv.button("Turn on sound and full screen").waitFor();
    await tv.inspect("empty-tv");
    await tv.page.getByText("Can’t anyone get in?").click();
    await tv.sees("firewall");
    await tv.page.getByLabel("Try another address").selectOption({ index: 1 });
    await tv.sees(`https://10.8.0.2:8443/r/${code}`);
  });
});
