import type { Browser } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { rounded } from "../../support/quantile.ts";
import type { TestServer } from "../../support/servers/server.ts";
import { openProbed, warmUp } from "./probed_page.ts";
import { openSlowLink } from "./slow_link.ts";
import { swingVideo } from "./swings.ts";

/** What shows the join page, and all that a camera player's first visit downloads. */
export async function downloadSizes(server: TestServer) {
  const browser = await launchBrowser({ camera: await swingVideo() });
  const link = await openSlowLink(server.port);
  try {
    const { code, joinUrl } = await server.createRoom();
    const joinKilobytes = rounded(await joinBytes(browser, joinUrl) / 1000);
    const guest = await openProbed(browser, `${link.url}/r/${code}`);
    await guest.join("Join with camera");
    await warmUp(guest);
    const figures = { joinKilobytes, firstVisitMegabytes: rounded(link.bytesDown / 1e6) };
    console.table(figures);
    return figures;
  } finally {
    link.close();
    await browser.close();
  }
}

/**
 * Bytes, as sent, of the script and style that the page's HTML names. Every other script and
 * style is held back, and the join form must show without them.
 */
export async function joinBytes(browser: Browser, url: string): Promise<number> {
  const html = await (await fetch(url)).text();
  const guest = await Guest.open(
    browser,
    url,
    DEVICES.phone,
    (page) =>
      page.route(/\.(js|css|json)$/, async (route) => {
        const { pathname } = new URL(route.request().url());
        if (RegExp(`(href|src)="${pathname}"`).test(html)) await route.continue();
      }),
  );
  await guest.page.locator(".join form").waitFor();
  const bytes = await guest.page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => /\.(js|css|json)$/.test(name))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)
  );
  await guest.close();
  return bytes;
}
