import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { needs } from "../../support/programs.ts";
import { type Cast, SCREENS } from "../../support/screens/screens.ts";
import { openCast, WALK_ARGS, walkTo } from "../../support/screens/walk.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";

describe("every screen, at every size", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  let cast: Cast;
  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser({ args: WALK_ARGS })]);
    cast = await openCast(browser, server);
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  for (const screen of SCREENS) {
    it(`${screen.name}: is whole and in reach, in English and in the pseudo-language`, async () => {
      const faults = await walkTo(screen, cast);
      assert.equal(faults.length, 0, faults.join("\n"));
    });
  }
});
