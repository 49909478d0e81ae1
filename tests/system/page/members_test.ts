import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import type { Browser, Locator, Page } from "playwright-core";
import { BotRoom } from "../../support/servers/bot_room.ts";
import { launchBrowser, withholdModel } from "../../support/browser/browser.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { HeadlessPlayer } from "../../support/servers/headless_player.ts";
import { needs } from "../../support/programs.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

describe("the people in a room", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  const others: { dispose(): void }[] = [];
  before(async () => {
    [server, browser] = await Promise.all([startServer({ tls: true }), launchBrowser()]);
  });
  afterEach(async () => {
    for (const other of others.splice(0)) other.dispose();
    await Promise.all(browser.contexts().map((context) => context.close()));
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  /** The model never arrives, and every camera is refused and counted. */
  const open = (path: string, device: object = DEVICES.phone, prepare?: (page: Page) => unknown) =>
    Guest.open(browser, new URL(path, server.url).href, device, async (page) => {
      await withholdModel(page);
      await page.addInitScript(`
        self.cameras = 0;
        if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = () =>
          Promise.reject(new DOMException(++self.cameras, "NotAllowedError"));
      `);
      await prepare?.(page);
    });
  const players = async (code: string): Promise<{ id: number; name: string; input: string }[]> =>
    (await server.state(code)).players;
  const names = async (code: string) => (await players(code)).map(({ name }) => name);

  async function hosting(device: object = DEVICES.phone, prepare?: (page: Page) => unknown) {
    const host = await open("/", device, prepare);
    const code = await host.hostRoom();
    await host.join("Play without camera", "Ann");
    return { host, code };
  }

  async function friend(code: string, name: string) {
    const player = await HeadlessPlayer.seated({ url: server.url, code }, name, "pointer");
    others.push(player);
    return player;
  }

  /** Lets a test take the page's network away. The page can then reach the room in no way. */
  function network() {
    const sockets: { close(): Promise<void> }[] = [];
    const net = {
      isDown: false,
      async prepare(page: Page) {
        await page.route(/\/play\//, (route) => net.isDown ? route.abort() : route.fallback());
        await page.routeWebSocket(/\/play\//, (socket) => {
          if (net.isDown) return socket.close();
          sockets.push(socket, socket.connectToServer());
        });
      },
      cut() {
        net.isDown = true;
        return Promise.all(sockets.splice(0).map((socket) => socket.close()));
      },
    };
    return net;
  }

  /** The page's half-second timers stand still, so the second tap is in time however slow this machine is. */
  async function tapTwice({ page }: Guest, control: Locator, between: () => Promise<unknown>) {
    await control.click({ trial: true });
    const box = (await control.boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await page.evaluate(`self.realTimeout = setTimeout;
      self.setTimeout = (run, ms) => 
        realTimeout(() => self.isHeld && ms === 500 ? self.due.push(run) : run(), ms);
      self.due = [];
      self.isHeld = true;`);
    await page.touchscreen.tap(x, y);
    await between();
    await page.touchscreen.tap(x + 3, y + 3);
    await page.evaluate("isHeld = false; setTimeout = realTimeout; due.forEach((run) => run())");
    return { x, y };
  }

  it("lets no second tap act on what slid under it, and lets a removal be undone", async () => {
    const { host, code } = await hosting();
    await host.press("Host’s controls");
    await host.press("Add a bot");
    await until("the bot", async () => (await names(code)).length === 2);
    const guest = await open(`/r/${code}`);
    await guest.join("Play without camera", "Gus");
    await host.button("Remove Gus").waitFor();
    const cross = host.button(`Remove ${(await names(code))[1]}`);
    const tap = await tapTwice(host, cross, () => cross.waitFor({ state: "detached" }));
    const box = (await host.button("Remove Gus").boundingBox())!;
    assert.ok(Math.abs(box.y + box.height / 2 - tap.y) < box.height / 2, "Gus slid under the tap");
    await host.choose("Hide the code, for streaming");
    await guest.sees("The code is hidden");
    assert.deepEqual(await names(code), ["Ann", "Gus"]);

    const before = await players(code);
    await host.press("Remove Gus");
    await guest.sees("The host removed you");
    await guest.page.goto(`${server.url}/r/${code}/screen`);
    await guest.press("Try again");
    await guest.sees("They have not let you back in");
    await guest.inspect("removed-phone");
    await guest.page.goto(`${server.url}/r/${code}`);
    await host.inspect("removed-list-phone");
    await host.press("Let back in: Gus");
    await guest.isInRoom();
    await until("Gus’s seat", async () => (await players(code))[1]?.id === before[1].id);
  });

  it("lets no second tap on Host a room act on the join form that takes its place", async () => {
    const host = await open("/");
    await host.hostRoom();
    const watch = host.button("Watch");
    await host.button("Use this screen as the TV").waitFor();
    const { y } = (await watch.boundingBox())!;
    await host.page.goto(server.url);
    // Whatever the two layouts are, the one button lies where the other will be.
    await host.button("Host a room").evaluate((button, y) => {
      button.style.cssText = `position: fixed; top: ${y}px; left: 25%; width: 50%; z-index: 1`;
    }, y);
    const tap = await tapTwice(host, host.button("Host a room"), () => watch.waitFor());
    const box = (await watch.boundingBox())!;
    assert.ok(tap.y > box.y && tap.y + 3 < box.y + box.height, "Watch came under the tap");
    await host.join("Play without camera", "Ann");
    assert.deepEqual(await names(host.page.url().slice(-4)), ["Ann"]);
  });

  it("hands the role to the TV and back, and tells each host", async () => {
    const { host, code } = await hosting(DEVICES.laptop);
    const tv = await open(`/r/${code}/screen`, DEVICES.laptop);
    (await friend(code, "Wes")).join([]);
    await host.press("Host’s controls");
    await host.button("Remove Wes").waitFor();
    await host.press("Make Big screen the host");
    await host.inspect("hand-over-laptop");
    await host.press("Hand over");
    await tv.sees("You are the host now");
    await host.sees("You are no longer the host");
    await tv.press("Host’s controls");
    await tv.press("Make Ann the host");
    await tv.press("Hand over");
    await host.sees("You are the host now");
    assert.equal(await host.page.getByRole("dialog").count(), 0);
  });

  it("ends no party and leaves no room on one key, or on Back", async () => {
    const { host, code } = await hosting(DEVICES.laptop);
    const { keyboard } = host.page;
    await host.press("Start");
    await host.press("Host’s controls");
    await host.button("Back to the lobby").waitFor();
    await host.page.getByLabel("Party", { exact: true }).focus();
    await keyboard.press("ArrowRight");
    await host.sees("The party is still on");
    await host.inspect("change-game-laptop");
    await host.press("Cancel");
    await host.press("Back to the lobby");
    await host.sees("That ends the party");
    await keyboard.press("Escape");

    await host.page.getByRole("dialog").waitFor({ state: "detached" });
    await host.page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await keyboard.press("q");
    await host.sees("Leave the room?");
    await keyboard.press("Space");
    await host.seesNo("Leave the room?");
    for (let back = 0; back < 2; back++) {
      await host.page.goBack();
      await host.press("Stay");
    }
    const { mode, phase } = await server.state(code);
    assert.deepEqual([mode, phase === "lobby", await names(code)], ["party", false, ["Ann"]]);

    await host.press("Host’s controls");
    await host.choose("Rally");
    await host.press("Change to Rally");
    await until("Rally", async () => (await server.state(code)).mode === "rally");
  });

  it("keeps two at a camera through its trouble and through watching, and renames them", async () => {
    const { code } = await server.createRoom();
    const guest = await open(`/r/${code}`);
    await guest.page.getByLabel("Name").fill("Bartholomew the Third");
    await guest.sees("That is too long to show. It will be Bartholomew th.");
    await guest.inspect("long-name-phone");
    await guest.choose("2");
    await guest.join("Join with camera", "Bart");
    await guest.sees("Without it, only Bart plays");
    await guest.press("Close");
    await guest.press("Options");
    await guest.page.getByLabel("Name of person 2").fill("Lisa");
    await guest.inspect("rename-phone");
    await guest.press("Rename");
    await until("the name", async () => (await names(code)).join() === "Bart,Lisa");
    const ids = async () => (await players(code)).map(({ id, name }) => [id, name]);
    const before = await ids();
    await guest.press("Watch");
    await guest.sees("1 watching");
    await guest.press("Options");
    await guest.press("Join with camera");
    await guest.press("Close");
    await guest.press("Options");
    await guest.choose("2");
    await until("both seats", async () => (await ids()).length === 2);
    assert.deepEqual(await ids(), before);
  });

  it("keeps one seat through a reload with storage blocked", async () => {
    const { host, code } = await hosting(
      DEVICES.phone,
      (page) =>
        page.addInitScript(`for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(self, name, { get() { throw new DOMException("", "SecurityError"); } });
      }`),
    );
    await host.page.reload();
    await host.button("Host’s controls").waitFor();
    assert.deepEqual(await names(code), ["Ann"]);
  });

  it("keeps a demo to the browser that began it", async () => {
    const maker = await open("/");
    await maker.press("Try a demo");
    await maker.isInRoom();
    const address = maker.page.url();
    const code = /\/r\/(\w+)/.exec(address)![1];
    const [own] = await players(code);
    const visitor = await open(address);
    await visitor.join("Watch");
    assert.equal((await players(code)).length, 2);

    await maker.page.goto(`${server.url}/r/${code}`);
    await maker.sees("This is a demo");
    assert.equal(await maker.page.evaluate("cameras"), 0);
    await maker.press("Join with camera");
    await maker.sees("The camera is blocked");
    assert.deepEqual(await names(code), [own.name]);
    assert.notEqual(own.name, "Demo");
  });

  it("shows no switch that the room did not get, and keeps a password that it did not", async () => {
    const net = network();
    const { host } = await hosting(DEVICES.phone, net.prepare);
    await host.press("Host’s controls");
    await net.cut();
    await host.sees("Reconnecting");
    for (const label of ["Lock the room", "Hard"]) {
      await host.choose(label);
      assert.equal(await host.page.getByLabel(label, { exact: true }).isChecked(), false);
    }
    await host.page.getByLabel("Password for newcomers").fill("sesame");
    await host.press("Set");
    await host.sees("Cannot do that while the connection is down");
    await host.inspect("offline-phone");
    net.isDown = false;
    await host.seesNo("Reconnecting");
    await host.press("Set");
    await host.button("Remove the password").waitFor();
  });

  it("calls only the wrong password wrong, through a network drop", async () => {
    const net = network();
    const { code } = await server.createRoom({ password: "sesame" });
    const guest = await open(`/r/${code}`, DEVICES.phone, net.prepare);
    const tryPassword = async (password: string) => {
      await guest.page.getByLabel("Password").fill(password);
      await guest.press("Go in");
    };
    await tryPassword("barley");
    await guest.sees("That is not the password");
    await net.cut();
    await tryPassword("sesame");
    await guest.sees(/Cannot reach/);
    assert.equal(await guest.page.getByText("That is not the password").count(), 0);
    net.isDown = false;
    await guest.button("Watch").waitFor();
  });

  it("answers Try again at a locked room, and goes in when it is unlocked", async () => {
    const room = await BotRoom.open(server);
    others.push(room.host);
    room.host.command({ type: "settings", locked: true });
    await until("the lock", () => room.host.room!.settings.locked);
    const guest = await open(`/r/${room.code}`);
    await guest.press("Try again");
    await guest.sees("It is still locked");
    room.host.command({ type: "settings", locked: false });
    await guest.button("Watch").waitFor();
  });

  it("keeps the seat and the role through Open the secure link", async () => {
    const host = await open(`http://lounge.test:${server.port}/`);
    const code = await host.hostRoom();
    await host.join("Join with camera", "Ann");
    const bob = await friend(code, "Bob");
    const seats = () =>
      bob.room!.players.map((
        { id, slot, name, guest, connected },
      ) => [id, slot, name, guest, connected]).join();
    const before = seats();
    await host.page.getByRole("link", { name: "Open the secure link" }).click();
    await host.sees("The camera is blocked");
    assert.match(host.page.url(), new RegExp(`^https://lounge.test:\\d+/r/${code}$`));
    await host.press("Close");
    await host.button("Host’s controls").waitFor();
    await until(
      "the same seats",
      () => seats() === before,
    );
    assert.ok(!host.requests.some((url) => url.split("#")[0].includes("pass=")));
  });
});
