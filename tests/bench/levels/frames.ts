import { packLevel, readLevel } from "../../../shared/games/hoops/level/mod.ts";
import { levelFragment } from "../../../shared/protocol/editor_link.ts";
import { launchBrowser, visit } from "../../support/browser/browser.ts";
import { startServer } from "../../support/servers/server.ts";

/** Runs in the page: the script's time in each frame, and the frames a second, after a second's play. */
async function watchFrames(seconds: number) {
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await wait(1000);
  const request = requestAnimationFrame;
  let frames = 0, spent = 0;
  globalThis.requestAnimationFrame = (draw) =>
    request((now) => {
      const start = performance.now();
      draw(now);
      spent += performance.now() - start;
      frames++;
    });
  await wait(seconds * 1000);
  return { scriptMs: spent / frames, framesPerSecond: frames / seconds };
}

/** Has eight bots play each level in the editor's trial, at 1280 by 720. */
export async function measureFrames(levels: Record<string, object>, seconds: number) {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const results: Record<string, object> = {};
  try {
    for (const [name, level] of Object.entries(levels)) {
      const link = `${server.url}/edit${levelFragment(packLevel(readLevel(level)))}`;
      const { page } = await visit(browser, link, { viewport: { width: 1280, height: 720 } });
      await page.getByLabel("Players", { exact: true }).selectOption("8");
      await page.getByRole("button", { name: "Watch bots" }).click();
      results[name] = await page.evaluate(watchFrames, seconds);
      await page.context().close();
    }
    return results;
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
