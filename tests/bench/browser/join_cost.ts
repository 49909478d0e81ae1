import type { Browser } from "playwright-core";
import { DEVICES, Guest } from "../../support/guest.ts";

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
      page.route(/\.(js|css)$/, async (route) => {
        if (html.includes(`="${new URL(route.request().url()).pathname}"`)) await route.continue();
      }),
  );
  await guest.button("Join with camera").waitFor();
  const bytes = await guest.page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => /\.(js|css)$/.test(name))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)
  );
  await guest.close();
  return bytes;
}
