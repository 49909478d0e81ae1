import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

describe("a kept room", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  before(async () => {
    [server, browser] = await Promise.all([
      startServer({ args: ["--max-kept-rooms", "1"] }),
      launchBrowser(),
    ]);
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  it("is kept, found again from the home page, moved to a phone and deleted", async () => {
    const laptop = await Guest.open(browser, server.url);
    const code = await laptop.hostRoom();
    await laptop.join("Play without camera", "Ann");
    await laptop.press("Host’s controls");
    await laptop.press("Big hands for Ann");
    await laptop.press("Keep this room");
    await laptop.sees("This room is kept.");
    const { expiresAt } = await server.state(code);
    assert.equal(Math.round((Date.parse(expiresAt) - Date.now()) / DAY_MS), 180);
    await assert.rejects(server.createRoom({ keep: true }), /as many as it may/);

    await laptop.page.goto(server.url);
    await laptop.page.getByRole("navigation", { name: "My rooms" }).getByText("Ann").click();
    await laptop.press("Host’s controls");
    await laptop.press("Host from another device");
    await laptop.page.evaluate(
      "navigator.clipboard.writeText = async (text) => self.copied = text; 0",
    );
    await laptop.page.getByRole("dialog").getByRole("button", { name: "Copy link" }).click();
    const { pathname, hash } = new URL(await laptop.page.evaluate<string>("self.copied"));

    const phone = await Guest.open(browser, server.url + pathname + hash, DEVICES.phone);
    await phone.join("Watch", "Pat");
    await laptop.sees("You are no longer the host.");
    await laptop.press("Options");
    assert.ok(await laptop.page.getByLabel("Big hands", { exact: true }).isChecked());
    await phone.press("Host’s controls");
    await phone.page.getByText("Badges, bests and past parties").click();
    await phone.press("Delete the room");
    await phone.inspect("delete-room-phone");
    await phone.press("Delete for good");
    await laptop.sees("Its host deleted it.");
    await assert.rejects(server.state(code));
    await laptop.page.goto(server.url);
    await laptop.button("Host a room").waitFor();
    assert.equal(await laptop.page.getByText(code).count(), 0);
  });
});
