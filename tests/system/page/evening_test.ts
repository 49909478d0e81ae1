import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import type { RoomState } from "../../../server/rooms/views.ts";
import type { DrawnPerson } from "../../../web/pose/drawn/person.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { SHIRTS } from "../../support/camera/figure_video.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { type Arms, PuppetCamera } from "../../support/camera/puppet_camera.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

const PATIENT = { timeoutMs: 60_000, everyMs: 100 };

const BRIEF = { timeoutMs: 8000, everyMs: 100 };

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

/** The picture is mirrored, so the adult has the left lane. */
const ADULT: DrawnPerson = { ...REST, x: 460, y: 150, span: 310, shirt: SHIRTS[0] };
const CHILD: DrawnPerson = { ...REST, x: 150, y: 230, span: 230, shirt: SHIRTS[1], build: "child" };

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

  it("has a child walk in, a change of game, a pause and two parties, with no touch after joining", async () => {
    const { code } = await server.createRoom({ playlist: ["keep-up"] });
    const tv = await Guest.open(browser, `${server.url}/r/${code}/screen`, DEVICES.laptop);
    await tv.press("Change the game");
    for (const setting of ["Rally", "15 s", "Can’t lose"]) await tv.choose(setting);
    await tv.press("Close");

    const camera = new PuppetCamera([]);
    const link = `${server.url}/r/${code}?tv`;
    const phone = await Guest.open(browser, link, DEVICES.phone, (page) => camera.install(page));
    await phone.join("Join with camera", "Gran");

    const state = () => server.state(code);
    const reach = (phase: string) =>
      until(phase, async () => (await state()).phase === phase, PATIENT);
    const play = () => camera.show(...BATTING.map((arms) => [arms, arms]));
    /** The child holds these cards in turn, and tries again as anyone would if the tracker stalls. */
    function choose(labels: string[], isDone: (now: RoomState) => boolean) {
      const cards = tv.page.locator(".lane-cards").nth(1).locator(".card-label");
      const shown = () => cards.allTextContents();
      return until(labels.join(", "), async () => {
        await camera.show([REST, REST]);
        await until("the child's hands to be down", async () => {
          const { l_hand, r_hand, spine_mid } = (await state()).players[1].joints;
          return Math.min(l_hand![1], r_hand![1]) > spine_mid![1] + 90;
        }, PATIENT);
        if (isDone(await state())) return true;
        const before = await shown();
        const index = before.findIndex((label) => labels.includes(label));
        if (index < 0) return false;
        await camera.show([REST, AT_CARD[index]]);
        await until("other cards", async () => `${await shown()}` !== `${before}`, BRIEF);
        if (before[index] !== labels.at(-1)) return false;
        return await until("the choice to count", async () => isDone(await state()), BRIEF);
      }, PATIENT);
    }

    await phone.sees("Step into the picture");
    await tv.sees("Step in front of the camera");
    await tv.sees(/to choose|walk in|cross your arms/);
    await camera.cast(ADULT);
    await tv.sees("Raise a hand when");
    await camera.cast(ADULT, { ...CHILD, ...HAND_UP });
    await until("the child's seat", async () => (await state()).players[1]?.joints.head, PATIENT);
    assert.equal((await state()).players[0].name, "Gran");

    await choose(["Parties", "Own list"], ({ mode }) => mode === "party");
    await camera.show([HAND_UP, HAND_UP]);
    await reach("countdown");
    await play();
    await tv.button("Skip").waitFor();
    await reach("playing");

    await camera.show([CROSSED, REST]);
    await tv.sees("Paused by Gran");
    assert.equal((await state()).phase, "paused");
    await choose(["Play on"], ({ phase }) => phase !== "paused");
    await play();
    await reach("results");
    const first = (await state()).score;
    await camera.show([HAND_UP, HAND_UP]);
    await tv.sees("Party total");

    await camera.show([REST, REST]);
    await tv.page.locator(".lane-cards").first().waitFor({ state: "attached" });
    await camera.show([HAND_UP, HAND_UP]);
    await reach("countdown");
    assert.equal(await tv.button("Skip").count(), 0);
    await play();
    await reach("results");
    const { score, players } = await state();
    await tv.sees(new RegExp(`(best:|It was) ${first.toLocaleString("en")}$`));
    await camera.show([HAND_UP, HAND_UP]);
    await tv.sees("Party total");
    assert.equal(await tv.page.locator(".party b").innerText(), score.toLocaleString("en"));
    assert.equal(players.length, 2);
    await tv.button("Keep this room").waitFor();
    assert.deepEqual([tv.errors, phone.errors], [[], []]);
    await Promise.all([tv.close(), phone.close()]);
  });
});
