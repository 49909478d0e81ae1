import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { launchBrowser } from "../support/browser/browser.ts";
import { playLongScenes } from "../support/world/long_scene.ts";
import { needs } from "../support/programs.ts";
import { bundleScript } from "../support/stage/stage_shot.ts";

describe("the step", needs("chromium"), () => {
  it("ends 10,000 ticks of every game on the same hash in Deno and in Chromium", async () => {
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({
        content: await bundleScript(import.meta.resolve("../support/world/long_scene.ts")),
      });
      const there = page.evaluate("playLongScenes(10_000)");
      const here = playLongScenes(10_000);
      assert.ok(here.every(({ deeds }) => deeds > 50));
      assert.deepEqual(await there, here);
    } finally {
      await browser.close();
    }
  });
});
