import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { HeadlessPlayer } from "../../support/servers/headless_player.ts";
import { needs } from "../../support/programs.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

describe("playing without a camera", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  let code: string;
  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => Promise.all([browser.close(), server.stop()]));

  async function open(device: object, prepare?: (page: Page) => unknown): Promise<Guest> {
    ({ code } = await server.createRoom({ mode: "classic" }));
    return await Guest.open(browser, `${server.url}/r/${code}`, device, async (page) => {
      await page.route(/\.(wasm|task)$/, (route) => route.abort());
      await prepare?.(page);
    });
  }
  const me = async () => (await server.state(code)).players[0];
  const near = ([x, y]: number[], wantX: number, wantY: number) =>
    Math.hypot(x - wantX, y - wantY) < 12;

  it("leads both hands with the mouse, and hits a ball", async () => {
    const guest = await open(DEVICES.laptop);
    await guest.join("Play without camera");
    const { x, y } = await guest.pointAt(500, 900);
    await until("hands around the mouse", async () => {
      await guest.page.mouse.move(x, y);
      const { l_hand, r_hand } = (await me()).joints;
      return near([(l_hand[0] + r_hand[0]) / 2, l_hand[1]], 500, 900);
    });
    await until("a hit", async () => (await me()).hits > 0);
    await guest.inspect("classic-laptop");
  });

  it("takes resting hands to their new lane when a friend joins", async () => {
    const guest = await open(DEVICES.laptop);
    await guest.button("Play without camera").press("Enter");
    await until("a seat", me);
    const handsAt = (x: number) =>
      until(`hands at ${x}`, async () => {
        const { l_hand, r_hand } = (await me()).joints;
        return l_hand && Math.abs((l_hand[0] + r_hand[0]) / 2 - x) < 12;
      });
    await handsAt(960);
    const friend = await HeadlessPlayer.seated({ url: server.url, code });
    try {
      await until("two lanes", async () => (await server.state(code)).players.length === 2);
      await handsAt(480);
    } finally {
      friend.dispose();
    }
  });

  it("gives each of two fingers a hand", async () => {
    const guest = await open(DEVICES.phoneOnItsSide);
    await guest.join("Play without camera");
    await guest.press("Invite");
    await until("the hands", async () => (await me()).joints.l_hand);
    const touchPoints = [await guest.pointAt(1500, 600), await guest.pointAt(300, 800)];
    const touch = await guest.page.context().newCDPSession(guest.page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await until("a hand under each finger", async () => {
      const { l_hand, r_hand } = (await me()).joints;
      return near(l_hand, 300, 800) && near(r_hand, 1500, 600);
    });
    await guest.inspect("classic-side");
  });

  it("is joined, played and left by the keyboard alone, with no shortcut in a text field", async () => {
    const guest = await open(DEVICES.laptop);
    const { keyboard } = guest.page;
    const tabTo = async (name: string) => {
      const isFocused = (element: Element) => element === document.activeElement;
      await until(`the focus on ${name}`, async () => {
        await keyboard.press("Tab");
        return guest.button(name).evaluate(isFocused);
      });
    };
    await tabTo("Play without camera");
    await keyboard.press("Enter");
    await until("the hands", async () => (await me()).joints.l_hand);
    await keyboard.down("KeyD");
    await until("hands at the right wall", async () => (await me()).joints.l_hand[0] > 1800);
    await keyboard.up("KeyD");
    await until("a keyboard's seat", async () => (await me()).input === "keyboard");

    await keyboard.press("g");
    await guest.page.getByRole("button", { name: "Debug overlay", pressed: true }).waitFor();
    await tabTo("Host’s controls");
    await keyboard.press("Enter");
    const password = guest.page.getByLabel("Password");
    await password.pressSequentially("qg wasd");
    assert.equal(await password.inputValue(), "qg wasd");
    await keyboard.press("Escape");
    await password.waitFor({ state: "detached" });
    assert.equal(await guest.button("Debug overlay").getAttribute("aria-pressed"), "true");

    await keyboard.press("q");
    await guest.sees("Leave the room?");
    await guest.inspect("leave-laptop");
    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await guest.button("Host a room").waitFor();
    await until("an empty room", async () => !await me());
  });

  it("unlocks sound on the join tap, and stays awake whenever it is shown", async () => {
    const guest = await open(DEVICES.phone, (page) =>
      page.addInitScript(`
        self.locks = [];
        navigator.wakeLock.request = async () => {
          const release = () => {
            lock.released = true;
            lock.dispatchEvent(new Event("release"));
          };
          const lock = Object.assign(new EventTarget(), { released: false, release });
          locks.push(lock);
          return locks.at(-1);
        };
        self.AudioContext = class extends AudioContext {
          constructor(options) { super(options); self.audio = this; }
        };
        self.setHidden = (hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          if (hidden) locks.forEach((lock) => lock.release());
          document.dispatchEvent(new Event("visibilitychange"));
        };
      `));
    const held = (count: number) =>
      guest.page.waitForFunction(
        (count) => Reflect.get(self, "locks").filter((lock) => !lock.released).length === count,
        count,
      );
    await guest.join("Play without camera");
    await until("sound", () => guest.page.evaluate(`audio.state === "running"`));
    await held(1);
    await guest.inspect("classic-phone");
    const { id } = await until("the hands", async () => (await me()).joints.l_hand && me());

    const tab = await guest.page.context().newCDPSession(guest.page);
    await guest.page.evaluate("setHidden(true)");
    await tab.send("Debugger.enable");
    const frozen = new Promise((resolve) => tab.once("Debugger.paused", resolve));
    await tab.send("Debugger.pause");
    await frozen;
    await until("the limbs to go", async () => !(await me()).joints.l_hand);
    await tab.send("Debugger.resume");
    await guest.page.evaluate("setHidden(false)");
    await held(1);
    await until("the limbs to come back", async () => (await me()).joints.l_hand);
    assert.equal((await me()).id, id);

    await guest.press("Leave");
    await guest.press("Leave");
    await held(0);
  });

  it("tells of a poor connection and then of a lost one, and comes back to its seat", async () => {
    const guest = await open(DEVICES.phoneOnItsSide);
    await guest.join("Play without camera");
    const { id } = await until("the hands", async () => (await me()).joints.l_hand && me());
    const poor = guest.sees("Poor connection");
    server.signal("SIGSTOP");
    try {
      await poor;
      await guest.sees("Reconnecting… Your seat is kept.");
      await guest.inspect("reconnecting-side");
    } finally {
      server.signal("SIGCONT");
    }
    await guest.seesNo("Reconnecting");
    await until("the same seat", async () => (await me()).id === id && (await me()).joints.l_hand);
  });

  it("reloads a page of another release, and keeps its seat", async () => {
    const guest = await open(DEVICES.laptop);
    await guest.join("Play without camera");
    const { id } = await me();
    let loads = 0;
    await guest.page.route(`**/r/${code}`, async (route) => {
      const response = await route.fetch();
      const page = await response.text();
      const body = ++loads === 1 ? page.replace(/"release":"/, "$&older") : page;
      await route.fulfill({ response, body });
    });
    await guest.page.reload({ waitUntil: "commit" });
    await until("a second load", () => loads === 2);
    await guest.isInRoom();
    assert.deepEqual((await server.state(code)).players.map((player) => player.id), [id]);
  });
});
