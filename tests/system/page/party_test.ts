import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { dancerAt, type DrawnPerson, figureVideo } from "../../support/camera/figure_video.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

const PATIENT = { timeoutMs: 90_000, everyMs: 100 };
/** For a button that may have gone by itself, since the party waits for no one. */
const HASTY = { timeout: 1000 };

/** Someone who sways with both hands up, and so is always ready for the next game. */
function eager(seconds: number): DrawnPerson[] {
  return [{ ...dancerAt(seconds), y: 190, span: 320, left: [120, 165], right: [120, 165] }];
}

describe("a whole party", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  before(async () => {
    const camera = await figureVideo({ scene: eager, fps: 10 });
    [server, browser] = await Promise.all([startServer(), launchBrowser({ camera })]);
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  it("plays the host's own list on a TV and phones, through a late join, a reload and the host leaving", async () => {
    const tv = await Guest.open(browser, server.url, DEVICES.tv);
    const code = await tv.hostRoom();
    const link = `${server.url}/r/${code}`;
    const state = () => server.state(code);
    const reach = (phase: string) =>
      until(phase, async () => {
        const skip = touch.button("Skip");
        if (await skip.isVisible()) await skip.dispatchEvent("click", {}, HASTY);
        return (await state()).phase === phase;
      }, PATIENT);
    const seats = async () => (await state()).players.map(({ id, name }) => `${id} ${name}`);

    await tv.press("Use this screen as the TV");
    await tv.page.waitForURL(`${link}/screen`);
    await tv.press("Change the game");
    await tv.choose("Own list");
    for (const game of ["Rally", "Keep-Up"]) {
      await tv.press(`Add ${game}`);
      await tv.button(`Take ${game} out`).waitFor();
    }
    await tv.press("Play Keep-Up sooner");
    await tv.choose("15 s");
    await tv.choose("Can’t lose");
    assert.deepEqual(await seats(), []);
    await tv.press("Add a bot");
    await tv.press("Close");

    const touch = await Guest.open(browser, link, DEVICES.phoneOnItsSide);
    await touch.join("Play without camera", "Tess");
    await tv.sees("Tess");
    await Promise.all([tv.inspect("lobby-tv"), touch.inspect("lobby-side")]);
    const camera = await Guest.open(browser, `${link}?tv`, DEVICES.phone);
    await camera.join("Join with camera", "Cam");
    await camera.press("Options");
    await camera.choose("Take action photos. They stay on this device.");
    await camera.press("Close");
    assert.equal(await camera.page.getByRole("img", { name: "The arena" }).count(), 0);
    const late = await Guest.open(browser, link, DEVICES.phone);
    // Nothing but the camera player's raised hands can get the party going.
    await until("raised hands to count", async () => {
      const waiting = await touch.page.getByText("1 of 2 ready").isVisible();
      if (waiting) await touch.button("Start").dispatchEvent("click", {}, HASTY);
      return (await state()).phase !== "lobby";
    }, PATIENT);

    // The party goes on by itself from here, so nothing below may count on which game is on.
    await reach("playing");
    await late.join("Play without camera", "Lee");
    const before = await seats();
    assert.equal(before.length, 4);
    await touch.page.reload();
    await touch.isInRoom();
    assert.deepEqual(await seats(), before);
    await Promise.all([tv.inspect("play-tv"), camera.inspect("camera-only-phone")]);

    await tv.sees("The score to beat");
    await Promise.all([tv.inspect("results-tv"), touch.inspect("results-side")]);
    await tv.page.keyboard.press("q");
    await tv.press("Leave");
    await tv.close();
    await touch.button("Host’s controls").waitFor();

    for (let turn = 0;; turn++) {
      const isOver = await until("the next game or the total", async () => {
        if (await late.page.getByText("Party total").isVisible()) return "over";
        await touch.button("Start next game").dispatchEvent("click", {}, HASTY);
        return "on";
      }, PATIENT) === "over";
      if (isOver) break;
      await reach("playing");
      await (turn % 2 ? late.inspect("play-phone") : touch.inspect(`play-${turn}-side`));
    }
    await Promise.all([late.inspect("finale-phone"), camera.inspect("finale-camera-phone")]);

    const numbers = async (selector: string) =>
      (await late.page.locator(selector).allInnerTexts()).map((text) => +text.replace(/,/g, ""));
    const scores = await numbers(".party b");
    assert.equal(scores.length, 2);
    assert.equal(scores[1], (await state()).score);
    assert.equal((await state()).game, "rally");
    assert.deepEqual(await numbers(".score"), [scores.reduce((sum, score) => sum + score)]);
    const awarded = late.page.getByRole("list", { name: "Awards" }).locator("bdi");
    // Lee never moved a hand, and is not praised for it.
    assert.match((await awarded.allInnerTexts()).join(), /^Bot \w+,(Tess,)?Cam$/);
    const download = camera.page.waitForEvent("download");
    await camera.page.getByRole("link", { name: "Save the photo" }).first().click();
    assert.match((await download).url(), /^blob:/);

    await touch.press("Start again");
    await reach("countdown");
  });
});
