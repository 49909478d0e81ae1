import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../support/browser.ts";
import { SHIRTS } from "../support/figure_video.ts";
import { DEVICES, Guest } from "../support/guest.ts";
import { needs } from "../support/programs.ts";
import { type Arms, PuppetCamera } from "../support/puppet_camera.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const PATIENT = { timeoutMs: 60_000, everyMs: 100 };

const REST: Arms = { left: [14, 10], right: [14, 10] };
const HAND_UP: Arms = { ...REST, right: [150, 180] };
const CROSSED: Arms = { left: [-15, -135], right: [-15, -135] };
const BATTING: Arms[] = [{ left: [50, 60], right: [100, 130] }, {
  left: [100, 130],
  right: [50, 60],
}];
/** For a player's cards, from left to right and then down. */
const AT_CARD: Arms[] = [
  { ...REST, left: [110, 114] },
  { ...REST, right: [110, 114] },
  { ...REST, left: [70, 70] },
  { ...REST, right: [70, 70] },
];

describe("an evening", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  it("is steered by a remote's arrows, a watcher's taps and the P key", async () => {
    const { code } = await server.createRoom();
    const tv = await Guest.open(browser, `${server.url}/r/${code}/screen`, DEVICES.laptop);
    const watcher = await Guest.open(browser, `${server.url}/r/${code}`, DEVICES.phone);
    await watcher.join("Watch", "Wes");
    await tv.button("Games").waitFor();
    const remote = async (...keys: string[]) => {
      for (const key of keys) await tv.page.keyboard.press(key);
    };
    await remote("ArrowRight", "ArrowRight", "Enter");
    await tv.page.locator(":focus", { hasText: "Keep-Up" }).waitFor();
    await remote("ArrowRight", "Enter");
    await until("Rally", async () => (await server.state(code)).mode === "rally");

    await watcher.press("Difficulty: Normal");
    await watcher.inspect("cards-phone");
    await watcher.press("Vote for Easy");
    await tv.sees("Easy · 75 s");
    await watcher.press("Cheer");
    assert.ok(await watcher.button("Cheer").isDisabled());
    assert.equal(await watcher.button("Pause").count(), 0);

    await remote("p");
    await watcher.sees("Paused");
    await tv.press("Resume");
    await watcher.seesNo("Paused");
    assert.deepEqual(tv.errors, []);
    await Promise.all([tv.close(), watcher.close()]);
  });

  it("has two parties, a change of game and a pause, with no touch after joining", async () => {
    const { code } = await server.createRoom({ playlist: ["keep-up"] });
    const tv = await Guest.open(browser, `${server.url}/r/${code}/screen`, DEVICES.laptop);
    await tv.press("Change the game");
    for (const setting of ["Rally", "15 s", "Can’t lose"]) await tv.choose(setting);
    await tv.press("Close");

    // The picture is mirrored, so the adult has the left lane.
    const camera = new PuppetCamera([
      { ...REST, x: 460, y: 150, span: 310, shirt: SHIRTS[0] },
      { ...REST, x: 150, y: 230, span: 230, shirt: SHIRTS[1], build: "child" },
    ]);
    const link = `${server.url}/r/${code}?tv`;
    const phone = await Guest.open(browser, link, DEVICES.phone, (page) => camera.install(page));
    await phone.choose("2");
    await phone.join("Join with camera", "Gran");

    const state = () => server.state(code);
    const reach = (phase: string) =>
      until(phase, async () => (await state()).phase === phase, PATIENT);
    const play = () => camera.show(...BATTING.map((arms) => [arms, arms]));
    async function choose(lane: number, label: string) {
      await camera.show([REST, REST]);
      await tv.page.locator(".lane-cards").nth(1).waitFor({ state: "attached" });
      const labels = tv.page.locator(".lane-cards").nth(lane).locator(".card-label");
      const place = async () => (await labels.allTextContents()).indexOf(label);
      const { index } = await until(`the card ${label}`, async () => {
        const index = await place();
        return index >= 0 && { index };
      }, PATIENT);
      await until(
        "the hands to be down",
        async () =>
          (await state()).players.every(({ joints: { l_hand, r_hand, spine_mid } }) =>
            Math.min(l_hand?.[1] ?? 0, r_hand?.[1] ?? 0) > (spine_mid?.[1] ?? 0) + 90
          ),
        PATIENT,
      );
      await camera.show([0, 1].map((each) => each === lane ? AT_CARD[index] : REST));
      await until(`${label} to be chosen`, async () => await place() !== index, PATIENT);
    }

    await choose(1, "Parties");
    await choose(1, "Own list");
    await until("the party", async () => (await state()).mode === "party", PATIENT);
    await camera.show([HAND_UP, HAND_UP]);
    await reach("countdown");
    await play();
    await tv.button("Skip").waitFor();
    await reach("playing");

    await camera.show([CROSSED, REST]);
    await tv.sees("Paused by Gran");
    assert.equal((await state()).phase, "paused");
    await choose(1, "Play on");
    await reach("countdown");
    await play();
    await reach("results");
    const first = (await state()).score;
    await camera.show([HAND_UP, HAND_UP]);
    await tv.sees("Party total");

    await camera.show([REST, REST]);
    await tv.sees("Parties");
    await camera.show([HAND_UP, HAND_UP]);
    await reach("countdown");
    assert.equal(await tv.button("Skip").count(), 0);
    await play();
    await reach("results");
    const { score, players } = await state();
    await tv.sees(new RegExp(`(best:|It was) ${first.toLocaleString("en")}$`));
    await tv.sees(/^Finale in/);
    assert.equal(await tv.page.locator(".party b").innerText(), score.toLocaleString("en"));
    assert.equal(players.length, 2);
    assert.deepEqual([tv.errors, phone.errors], [[], []]);
  });
});
