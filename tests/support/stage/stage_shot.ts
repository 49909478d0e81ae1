import { fileURLToPath } from "node:url";
import type { Browser, BrowserContextOptions, JSHandle, Page } from "playwright-core";
import type { LocalOptions } from "./local_view.ts";
import type { StagePage } from "./stage_page.ts";

let script: Promise<string> | undefined;

/** Bundles a module as one classic script, for `page.addScriptTag`. */
export async function bundleScript(url: string): Promise<string> {
  const { outputFiles, errors } = await Deno.bundle({
    entrypoints: [fileURLToPath(url)],
    platform: "browser",
    format: "iife",
    write: false,
  });
  if (errors.length > 0) throw new Error(`Cannot bundle ${url}: ${JSON.stringify(errors)}`);
  return outputFiles![0].text();
}

/**
 * Opens the real stage on a round that bots play, with no server:
 *
 *     const { page, stage } = await openStage(browser, { game: "meadow", players: 2 });
 *     await stage.evaluate((stage) => stage.play(600));
 *     await page.screenshot({ path: "meadow.png" });
 */
export async function openStage(
  browser: Browser,
  options: LocalOptions = {},
  screen: BrowserContextOptions = { viewport: { width: 1280, height: 720 } },
): Promise<{ page: Page; stage: JSHandle<StagePage> }> {
  const page = await browser.newPage(screen);
  script ??= bundleScript(import.meta.resolve("./stage_page.ts"));
  await page.addScriptTag({ content: await script });
  const stage = await page.evaluateHandle<StagePage>(`StagePage.open(${JSON.stringify(options)})`);
  return { page, stage };
}
