import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import type { Browser, Page } from "playwright-core";
import { BotRoom } from "../../support/servers/bot_room.ts";
import { launchBrowser, withholdModel } from "../../support/browser/browser.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

describe("joining a room", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => Promise.all([browser.close(), server.stop()]));

  /** The model never arrives, so all of this also shows that joining does not wait for it. */
  const open = (path: string, device: object = DEVICES.phone, prepare?: (page: Page) => unknown) =>
    Guest.open(browser, new URL(path, server.url).href, device, async (page) => {
      await withholdModel(page);
      await prepare?.(page);
    });
  const newRoom = async (body = {}) => (await server.createRoom(body)).code;
  const players = async (code: string) => (await server.state(code)).players;

  it("hosts from the home page, and shows the link to copy and its QR code", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const host = await open("/", { ...DEVICES.tv, permissions });
    await host.button("Try a demo").waitFor();
    await host.inspect("home-tv");
    const code = await host.hostRoom();
    await host.page.getByRole("img", { name: "QR code" }).waitFor();
    await host.press("Copy link");
    await host.sees("Copied");
    const link = await host.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(new URL(link).pathname, `/r/${code}`);
    await host.inspect("join-host-tv");
    await host.page.setViewportSize(DEVICES.phoneOnItsSide.viewport);
    await host.inspect("join-host-side");
  });

  it("keeps a phone's buttons where they are when the room answers, and when it fills", async () => {
    const answer = Promise.withResolvers();
    const host = await open(
      "/",
      DEVICES.phone,
      (page) =>
        page.routeWebSocket(/\/play\//, async (socket) => {
          await answer.promise;
          socket.connectToServer();
        }),
    );
    const code = await host.hostRoom();
    await host.button("Watch").waitFor();
    await host.page.evaluate(() => document.fonts.ready);
    const before = await host.button("Watch").boundingBox();
    answer.resolve();
    await (await open(`/r/${code}`)).join("Play without camera", "Gus");
    await host.sees("Gus");
    assert.deepEqual(await host.button("Watch").boundingBox(), before);
  });

  it("says that a code is unreadable or wrong, and takes it however it is typed", async () => {
    const code = await newRoom();
    const guest = await open("/");
    const enter = async (text: string) => {
      await guest.page.getByLabel("Room code").fill(text);
      await guest.page.keyboard.press("Enter");
    };
    await enter("ab");
    await guest.sees("A code has four to six letters");
    await guest.inspect("home-phone");
    await enter("AAAA");
    await guest.sees("No such room");
    await guest.inspect("missing-phone");
    const wide = code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    const spaced = ` ${code.slice(0, 2)} - ${code.slice(2)}`.toLowerCase();
    for (const typed of [wide, spaced, `${server.url}/r/${code}?utm_source=chat.`]) {
      await enter(typed);
      await guest.sees(`Room ${code}`);
      await guest.page.goBack();
    }
    await guest.page.goForward();
    await guest.sees(`Room ${code}`);
    await guest.inspect("join-phone");
  });

  it("shows any name as text, and tells two of a name apart", async () => {
    const code = await newRoom();
    const [first, second] = await Promise.all([open(`/r/${code}`), open(`/r/${code}`)]);
    await first.join("Play without camera", "<b>Zoë</b>");
    await second.join("Play without camera", "<b>Zoë</b>");
    const names = first.page.getByRole("list", { name: "Players" }).locator("bdi");
    await names.nth(1).waitFor();
    assert.deepEqual(await names.allTextContents(), ["<b>Zoë</b>", "<b>Zoë</b> 2"]);

    await second.page.keyboard.press("q");
    await second.press("Leave");
    await second.page.goBack();
    await second.join("Play without camera", "שלום 你好 👩‍👩‍👧‍👦👩‍👩‍👧‍👦👩‍👩‍👧‍👦👩‍👩‍👧‍👦👩‍👩‍👧‍👦👩‍👩‍👧‍👦👩‍👩‍👧‍👦");
    await first.sees("שלום");
    assert.equal(await names.nth(1).textContent(), `שלום 你好 ${"👩‍👩‍👧‍👦".repeat(6)}`);
    await first.inspect("lobby-phone");
  });

  it("asks for a room's password, and says when it is wrong", async () => {
    const guest = await open(`/r/${await newRoom({ password: "sesame" })}`);
    const tryPassword = async (password: string) => {
      await guest.page.getByLabel("Password").fill(password);
      await guest.press("Go in");
    };
    await tryPassword("barley");
    await guest.sees("That is not the password");
    await guest.inspect("password-phone");
    await tryPassword("sesame");
    await guest.join("Watch");
  });

  it("gives the host's controls, and tells those locked out, left over or removed", async () => {
    const host = await open("/", DEVICES.laptop);
    const code = await host.hostRoom();
    await host.join("Play without camera", "Hosta");
    await host.press("Host’s controls");
    await host.choose("Lock the room");
    await host.sees("locked");
    const guest = await open(`/r/${code}`);
    await guest.sees("This room is locked");
    await guest.inspect("locked-phone");
    await host.choose("Lock the room");
    await host.seesNo("locked");
    await guest.press("Try again");

    for (let bot = 0; bot < 7; bot++) await host.button("Add a bot").dispatchEvent("click");
    await guest.sees("This room is full");
    await guest.press("Play without camera");
    await guest.sees("You can watch until one is free");
    await guest.inspect("full-phone");
    await host.press(`Remove ${(await players(code))[7].name}`);
    await guest.seesNo("This room is full");
    await guest.join("Play without camera", "Gus");

    await host.press("Move Hosta right");
    await until("the lanes swapped", async () => (await players(code))[1].name === "Hosta");
    await host.choose("Hide the code, for streaming");
    await guest.sees("The code is hidden");
    assert.ok(!(await guest.page.locator("body").innerText()).includes(code));
    await host.inspect("host-controls-laptop");

    await host.press("Make Gus the host");
    await host.press("Hand over");
    await guest.press("Host’s controls");
    await guest.inspect("host-controls-phone");
    await guest.press("Remove Hosta");
    await host.sees("The host removed you");
  });

  it("keeps one seat through a reload and a second tab", async () => {
    const code = await newRoom();
    const guest = await open(`/r/${code}`);
    await guest.join("Play without camera");
    const [seat] = await players(code);
    assert.match(seat.name, /^[A-Z][a-z]+$/);
    await guest.page.reload();
    await guest.isInRoom();

    const tab = await guest.page.context().newPage();
    await tab.goto(`${server.url}/r/${code}`);
    await guest.sees("You are playing in another tab");
    await guest.press("Play here");
    await tab.getByText("You are playing in another tab").waitFor();
    await guest.isInRoom();
    const seats = (await players(code)).map(({ id, name }) => ({ id, name }));
    assert.deepEqual(seats, [{ id: seat.id, name: seat.name }]);
  });

  it("starts muted from the TV's QR code, and with sound from any other link", async () => {
    const code = await newRoom();
    for (const [query, pressed] of [["?tv", true], ["", false]] as const) {
      const guest = await open(`/r/${code}${query}`);
      await guest.join("Watch");
      await guest.page.getByRole("button", { name: "Mute", pressed }).waitFor();
      await guest.close();
    }
  });

  it("lets a guest who was the TV play again, though the room was locked meanwhile", async () => {
    const room = await BotRoom.open(server, "party");
    const guest = await open(`/r/${room.code}`);
    await guest.join("Play without camera", "Tess");
    await guest.press("Options");
    await guest.press("Use this screen as the TV");
    room.host.command({ type: "settings", locked: true });
    await until("the lock", () => room.host.room!.settings.locked);
    await until("the seat to be free", () => room.host.room!.players.length === 0);
    await guest.press("Options");
    await guest.press("Play on this screen");
    await guest.press("Play without camera");
    await until("the seat", () => room.host.room!.players.length === 1);
    assert.equal(new URL(guest.page.url()).pathname, `/r/${room.code}`);
    room.close();
  });

  it("explains a plain HTTP link, and lets the guest play without a camera", async () => {
    const guest = await open(`http://lounge.test:${server.port}/r/${await newRoom()}`);
    await guest.sees("The camera needs a secure link");
    await guest.inspect("insecure-phone");
    await guest.join("Play without camera");
  });

  it("sends a chat app's browser to a real one, with the link to copy", async () => {
    const guest = await open(
      `/r/${await newRoom()}`,
      DEVICES.phone,
      (page) => page.addInitScript("delete Navigator.prototype.mediaDevices"),
    );
    await guest.sees("Open this in your browser");
    await guest.page.locator("form").getByRole("button", { name: "Copy link" }).click();
    await guest.sees("Copied");
    await guest.inspect("chat-app-phone");
    await guest.join("Play without camera");
  });

  it("tells a refused, a missing and a busy camera apart, with a retry and a way round", async () => {
    const code = await newRoom();
    const guest = await open(`/r/${code}`, DEVICES.phone, (page) =>
      page.addInitScript(`
        self.failure = "NotAllowedError";
        navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("No", failure));
      `));
    await guest.press("Join with camera");
    await guest.sees("The camera is blocked");
    await guest.inspect("denied-phone");
    await guest.page.evaluate(`failure = "NotFoundError"`);
    await guest.press("Try again");
    await guest.sees("No camera found");
    await guest.page.evaluate(`failure = "NotReadableError"`);
    await guest.press("Try again");
    await guest.sees("Another app has the camera");
    await guest.press("Play without camera");
    await until("a pointer's seat", async () => (await players(code))[0].input === "pointer");
    await guest.seesNo("Another app has the camera");
  });
});
