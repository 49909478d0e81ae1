import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { joinBytes } from "../../bench/browser/download_sizes.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

describe("the page's language", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => Promise.all([browser.close(), server.stop()]));

  const open = (path: string, locale: string) =>
    Guest.open(
      browser,
      server.url + path,
      { viewport: { width: 640, height: 360 }, locale },
      (page) => {
        page.setDefaultTimeout(20_000);
        return page.route(/\.(wasm|task)$/, () => {});
      },
    );
  const tagOf = ({ page }: Guest) => page.locator("html").getAttribute("lang");
  const catalogues = ({ requests }: Guest) =>
    requests.flatMap((url) => /words-\w+-(.*)\.json/.exec(url)?.[1] ?? []);

  it("follows the browser, then the link, then a choice, and fetches only what it uses", async () => {
    const guest = await open("/", "es-MX");
    await guest.sees("Crear una sala");
    assert.deepEqual([await tagOf(guest), catalogues(guest)], ["es", ["es-entry"]]);

    await guest.page.goto(`${server.url}/?lang=PT_br`);
    await guest.press("Criar uma sala");
    await guest.sees("Jogar com câmera");
    await guest.page.reload();
    await guest.sees("Jogar com câmera");
    assert.doesNotMatch(await guest.page.locator(".address").innerText(), /lang/);

    await guest.page.getByRole("link", { name: "Aloft" }).click();
    await guest.page.getByLabel("Idioma").selectOption("日本語");
    await guest.sees("ルームを作る");
    await guest.page.reload();
    await guest.sees("ルームを作る");
    assert.deepEqual([await tagOf(guest), guest.page.url()], ["ja", `${server.url}/`]);

    await guest.page.route(/words-.*-de-/, (route) => route.abort());
    await guest.page.getByLabel("言語").selectOption("Deutsch");
    await guest.sees("言語を読み込めませんでした");
    assert.equal(await guest.page.getByLabel("言語").inputValue(), "ja");
  });

  it("changes during play, on the canvas too", async () => {
    const { code } = await server.createRoom({ mode: "classic" });
    const guest = await open(`/r/${code}`, "de-AT");
    await guest.page.evaluate(() => {
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { fillText } = prototype;
      prototype.fillText = function (...args) {
        document.body.dataset.painted += args[0];
        fillText.apply(this, args);
      };
    });
    const paints = (text: string) =>
      until(
        text,
        async () => (await guest.page.locator("body").getAttribute("data-painted"))?.includes(text),
      );
    await guest.page.getByLabel("Name").fill("一二三四五六七八九十百千万億");
    await guest.press("Ohne Kamera");
    // In one line or two, by the width of whatever font the machine has for it.
    await paints("一二三四五六七八九十百千万億");
    await guest.press("Pause");
    await paints("PAUSE VON 一二三");
    await guest.press("Optionen");
    await guest.page.getByLabel("Sprache").selectOption("Français");
    await guest.sees("Ton nom");
    await paints("PAUSE DE 一二三");
    assert.deepEqual(guest.errors, []);
  });

  it("is in the HTML, for a browser that runs no script", async () => {
    const headers = { "accept-language": "nl, zh-CN;q=0.9, en;q=0.8" };
    const html = await (await fetch(server.url, { headers })).text();
    assert.match(html, /<html lang="zh-Hans">[^]*浏览器版本太旧/);
    assert.doesNotMatch(html, /\{\{/);
  });

  it("keeps the join page under 30 kB in the language with the largest catalogue", async () => {
    const { code } = await server.createRoom();
    const bytes = await joinBytes(browser, `${server.url}/r/${code}?lang=ja`);
    assert.ok(bytes < 30_000, `${bytes} bytes`);
  });
});
