import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser, Page } from "playwright-core";
import { launchBrowser, VIEWPORTS, visit } from "../../support/browser/browser.ts";
import { needs } from "../../support/programs.ts";
import { Guest } from "../../support/browser/guest.ts";
import { until } from "../../support/until.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";

const LAPTOP = { viewport: { width: 1366, height: 650 } };
const BASE = "/games/aloft";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

/** The level that was saved last, as storage has it. */
function saved(page: Page) {
  return page.evaluate(() =>
    Object.keys(localStorage).filter((key) => key.startsWith("aloft.level."))
      .map((key) => JSON.parse(localStorage[key])).sort((a, b) => b.savedAt - a.savedAt)[0].level
  );
}

async function onScreen(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = (await page.getByRole("application").boundingBox())!;
  return [box.x + x / 1920 * box.width, box.y + y / 1080 * box.height];
}

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

async function middleOf(page: Page, selector: string): Promise<[number, number]> {
  const box = (await page.locator(selector).first().boundingBox())!;
  return [box.x + box.width / 2, box.y + box.height / 2];
}

describe("the level editor, under a base path", needs("chromium"), () => {
  let server: TestServer, browser: Browser;
  const open = async (options = LAPTOP as object, rest = "") => {
    const seen = await visit(browser, `${server.url}${BASE}/edit${rest}`, options);
    await seen.page.getByRole("application").waitFor();
    return seen;
  };
  before(async () => {
    [server, browser] = await Promise.all([
      startServer({ args: ["--public-url", `https://party.test${BASE}`] }),
      launchBrowser(),
    ]);
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  it("edits by mouse and keys, keeps the work, and shares it as a link and a file", async () => {
    const { page, errors } = await open();
    await drag(
      page,
      await middleOf(page, '.palette :text("Wall")'),
      await onScreen(page, 500, 300),
    );
    await drag(page, await onScreen(page, 500, 300), await onScreen(page, 600, 240));
    const [x, y] = await middleOf(page, ".grip.side");
    const [origin, hundred] = [await onScreen(page, 0, 0), await onScreen(page, 100, 0)];
    await drag(page, [x, y], [x + hundred[0] - origin[0], y]);
    await drag(page, await middleOf(page, ".grip.turn"), await onScreen(page, 850, 40));
    const wall = { kind: "wall", x: 650, y: 240, width: 400, angle: 45 };
    assert.deepEqual((await saved(page)).pieces[1], wall);

    for (const key of ["5", "ArrowDown", "d", "Delete", "Control+z"]) {
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Escape");
    await field(page, "Level name").fill("<b>Ramp</b>");
    const level = await saved(page);
    assert.deepEqual(level.pieces.map(({ kind }) => kind), ["hoop", "wall", "coin", "coin"]);
    await page.reload();
    await page.getByRole("heading", { name: "<b>Ramp</b>" }).waitFor();

    await button(page, "Share").click();
    const link = new URL(await field(page, "A link that holds the level").inputValue());
    assert.equal(link.origin + link.pathname, `https://party.test${BASE}/edit`);
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Save as a file" }).click();
    const file = await Deno.readTextFile(await (await download).path());
    assert.deepEqual(JSON.parse(file), level);

    const friend = await open(LAPTOP, `${link.hash}).`);
    assert.deepEqual(await saved(friend.page), level);
    const upload = async (text: string) => {
      await button(friend.page, "Levels").click();
      const buffer = Buffer.from(text);
      await field(friend.page, "Level file").setInputFiles({
        name: "a.json",
        mimeType: "",
        buffer,
      });
    };
    await upload(file.replace('"width":400', '"width":-1'));
    await friend.page.getByRole("alert").getByText(/piece 2 \(wall\), "width"/).waitFor();
    await friend.page.getByRole("heading", { name: "<b>Ramp</b>" }).waitFor();
    await upload(`\ufeff${file.replace("<b>Ramp</b>", "Other").replaceAll("\n", "\r\n")}`);
    await friend.page.getByRole("heading", { name: "Other" }).waitFor();
    assert.deepEqual([...errors, ...friend.errors], []);
    await Promise.all([page.context().close(), friend.page.context().close()]);
  });

  it("on a phone, starts from a built-in level, has bots try it, and plays it", async () => {
    const { page, errors } = await open({ viewport: VIEWPORTS.phone, hasTouch: true });
    await button(page, "Levels").tap();
    await button(page, "Warm-up").tap();
    await field(page, "Baskets alone").fill("1");
    await field(page, "With 8 players").fill("1");
    await button(page, "Let a bot try it").tap();
    await page.getByText("One player can finish it.").waitFor();
    await page.getByText("Four players can finish it.").waitFor();

    await page.touchscreen.tap(...await onScreen(page, 500, 280));
    await field(page, "Width").fill("600");
    assert.equal((await saved(page)).pieces[0].width, 600);
    await button(page, "Done").tap();
    await field(page, "Players").selectOption("4");
    await button(page, "Try it").tap();
    await page.getByText(/Finished in \d+ seconds/).waitFor();
    await button(page, "Try it").tap();
    await button(page, "Back to editing").waitFor();
    await page.goBack();
    await page.getByRole("application").waitFor();
    assert.deepEqual(errors, []);
    await page.context().close();
  });

  it("plays a level in a new room, where the host picks another", async () => {
    const seen = await open();
    const { page } = seen;
    await field(page, "Level name").fill("First");
    await button(page, "Levels").click();
    await button(page, "Relay").click();
    await field(page, "Level name").fill("Second");
    await button(page, "Share").click();
    await button(page, "Play it in a room").click();
    const host = new Guest(seen);
    await host.join("Play without camera");
    await host.press("Host’s controls");
    await page.getByText("Your own levels for Hoops").click();
    await host.sees(/this room plays: Second$/);
    await page.getByRole("switch", { name: "First" }).check();
    await host.press("Use these levels");
    await host.sees(/this room plays: First$/);
    await host.inspect("own-levels");
    await host.press("Close");
    await host.press("Start");
    const state = `${page.url().replace("/r/", "/api/rooms/")}/state`;
    const hoopsAt = async () =>
      (await (await fetch(state)).json()).colliders.filter(({ kind }) => kind === "hoop");
    await until("the first level’s hoop", async () => (await hoopsAt())[0]?.x === 1300);
    assert.deepEqual(seen.errors, []);
    await host.close();
  });
});
