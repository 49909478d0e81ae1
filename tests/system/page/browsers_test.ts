import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import type { Browser, Page } from "playwright-core";
import { joinBytes } from "../../bench/browser/download_sizes.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { oldBrowserScript } from "../../support/browser/old_browser.ts";
import { needs } from "../../support/programs.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

/** As Chrome translates: each text node gives way to `<font>` elements, now and as more come. */
function translate(): void {
  setInterval(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const parent = text.parentElement!;
      if (!text.data.trim() || !parent.translate || parent.closest("font, svg")) continue;
      const font = document.createElement("font");
      font.textContent = `«${text.data}»`;
      parent.insertBefore(font, text);
      text.remove();
    }
  }, 50);
}

describe("the page in unusual browsers", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  let code: string;
  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => Promise.all([browser.close(), server.stop()]));

  async function open(prepare: (page: Page) => unknown, path = "", mode = "party"): Promise<Guest> {
    ({ code } = await server.createRoom({ mode }));
    return await Guest.open(
      browser,
      `${server.url}/r/${code}${path}`,
      DEVICES.laptop,
      async (page) => {
        await page.route(/\.(wasm|task)$/, (route) => route.abort());
        await prepare(page);
      },
    );
  }
  const me = async () => (await server.state(code)).players[0];

  it("hosts, plays and is the big screen without what the oldest browsers lack", async () => {
    const beOld = (page: Page) => page.addInitScript(oldBrowserScript());
    const guest = await Guest.open(browser, server.url, DEVICES.laptop, beOld);
    assert.equal(await guest.page.evaluate("typeof structuredClone"), "undefined");
    code = await guest.hostRoom();
    await guest.join("Play without camera", "Zoë 👩‍👩‍👧");
    const tv = await Guest.open(browser, `${server.url}/r/${code}/screen`, DEVICES.laptop, beOld);
    await tv.sees("Zoë 👩‍👩‍👧");
    await guest.press("Start");
    await guest.press("Skip");
    await until("play", async () => (await server.state(code)).phase === "playing");
    await guest.page.keyboard.down("KeyD");
    await until("hands at the wall", async () => (await me()).joints.l_hand[0] > 1700);
    await guest.page.keyboard.up("KeyD");
    assert.deepEqual([...guest.errors, ...tv.errors], []);
    await guest.seesNo("too old");

    const heard = await guest.page.evaluate(() => {
      const lifetime = new AbortController();
      let count = 0;
      addEventListener("ping", () => count++, { signal: lifetime.signal });
      dispatchEvent(new Event("ping"));
      lifetime.abort();
      dispatchEvent(new Event("ping"));
      return count;
    });
    assert.equal(heard, 1);
  });

  it("tells a browser that knows none of the telling styles that it is too old, with no script", async () => {
    const guest = await open(async (page) => {
      await page.route(/\.js$/, (route) => route.abort());
      await page.route(/\.css$/, async (route) => {
        const css = await (await route.fetch()).text();
        const body = css.replace(/content-visibility|aspect-ratio|hyphenate-character/g, "unknown");
        await route.fulfill({ contentType: "text/css", body });
      });
    });
    await guest.sees("This browser is too old for Aloft");
  });

  it("joins in under 30 kB, with no polyfill and no wait for the font", async () => {
    const font = Promise.withResolvers<void>();
    ({ code } = await server.createRoom());
    const url = `${server.url}/r/${code}`;
    const bytes = await joinBytes(browser, url);
    assert.ok(bytes < 30_000, `${bytes} bytes`);

    const guest = await Guest.open(browser, "about:blank");
    await guest.page.route(/\.woff2$/, (route) => font.promise.then(() => route.continue()));
    await guest.page.addInitScript(() => {
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { fillText } = prototype;
      prototype.fillText = function (...args) {
        if (args[0] === "Жук") document.body.dataset.nameWidth = `${this.measureText("Жук").width}`;
        fillText.apply(this, args);
      };
    });
    await guest.page.goto(url, { waitUntil: "commit" });
    await guest.join("Play without camera", "Жук");
    const painted = () => guest.page.locator("body").getAttribute("data-name-width");
    const inSystemFont = await until("the name's tag", painted);
    font.resolve();
    await until("the tag in the new font", async () => await painted() !== inSystemFont);
  });

  it("keeps the QR code dark on white under forced dark mode", async () => {
    const dark = await launchBrowser({ args: ["--enable-features=WebContentsForceDark"] });
    try {
      ({ code } = await server.createRoom());
      const url = `${server.url}/r/${code}/screen`;
      const { page } = await Guest.open(dark, url, { ...DEVICES.laptop, colorScheme: null });
      const shot = await page.getByRole("img", { name: "QR code" }).first().screenshot();
      const [light, ink] = await page.evaluate(async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d")!;
        context.drawImage(picture, 0, 0);
        const { data } = context.getImageData(0, 0, picture.width, picture.height);
        const greens = data.filter((_, index) => index % 4 === 1);
        return [greens.filter((green) => green > 200), greens.filter((green) => green < 60)]
          .map(({ length }) => length / greens.length);
      }, [...shot]);
      assert.ok(light > 0.5 && ink > 0.25, `${light} light, ${ink} dark`);
    } finally {
      await dark.close();
    }
  });

  it("goes on changing its words under translation, and keeps codes and names out of it", async () => {
    const tv = await open((page) => page.addInitScript(translate), "/screen");
    const url = `${server.url}/r/${code}`;
    const guest = await Guest.open(
      browser,
      url,
      DEVICES.laptop,
      (page) => page.addInitScript(translate),
    );
    await guest.page.getByRole("textbox").fill("Robin");
    await guest.press("«Play without camera»");
    await tv.sees("Robin");
    await guest.press("«Start»");
    await until(
      "a new status",
      async () =>
        /^«Playing [^«]+»$/.test(await tv.page.getByRole("status").first().textContent() ?? ""),
    );
    for (const { page, errors } of [tv, guest]) {
      const translated = await page.locator("font").allTextContents();
      assert.deepEqual(translated.filter((text) => text.includes(code) || /Robin/.test(text)), []);
      assert.deepEqual(errors, []);
    }
  });

  it("moves hands between the steps of a timer that is rounded to 100 ms", async () => {
    const guest = await open(
      (page) =>
        page.addInitScript(() => {
          const now = performance.now.bind(performance);
          performance.now = () => Math.floor(now() / 100) * 100;
          const { send } = WebSocket.prototype;
          const sentAt: Record<number, number> = {};
          WebSocket.prototype.send = function (data) {
            const count = sentAt[performance.now()] = (sentAt[performance.now()] ?? 0) + 1;
            if (count >= 4) document.body.dataset.smooth = "";
            send.call(this, data);
          };
        }),
      "",
      "classic",
    );
    await guest.join("Play without camera");
    await until("the hands", async () => (await me()).joints.l_hand);
    await guest.page.evaluate(() => delete document.body.dataset.smooth);
    let turn = 0;
    await until("four poses in one step", async () => {
      await guest.page.keyboard.press(turn++ % 2 ? "KeyA" : "KeyD", { delay: 300 });
      return await guest.page.locator("[data-smooth]").count() > 0;
    });
  });

  it("asks Safari for sound past the silent switch, and for a wake lock after a reload", async () => {
    const guest = await open((page) =>
      page.addInitScript(`
        navigator.audioSession = { type: "auto" };
        navigator.mediaDevices.getUserMedia = () => new Promise(() => {});
        WakeLock.prototype.request = async () => {
          if (!self.event?.isTrusted || event.type !== "click") throw new DOMException("", "NotAllowedError");
          document.body.dataset.awake = "";
          return Object.assign(new EventTarget(), { release() {} });
        };
      `)
    );
    await guest.page.route(/\.(wasm|task)$/, () => {});
    await guest.join("Join with camera");
    assert.equal(await guest.page.evaluate("navigator.audioSession.type"), "playback");
    await guest.press("Mute");
    await until(
      "a quiet session",
      () => guest.page.evaluate(`navigator.audioSession.type === "ambient"`),
    );
    await guest.page.reload();
    await guest.page.getByText("Tap to keep the screen on").click();
    await guest.page.locator("[data-awake]").waitFor({ state: "attached" });
    await guest.seesNo("Tap to keep the screen on");
  });
});
