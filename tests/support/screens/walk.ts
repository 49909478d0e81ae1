import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { Guest } from "../guest.ts";
import type { TestServer } from "../server.ts";
import { layoutFaults } from "./layout_faults.ts";
import { type Cast, type Screen, SIZES } from "./screens.ts";
import { allowStaging } from "./staged_room.ts";

/** For `launchBrowser`. The camera opens, and then waits for a model that never comes. */
export const WALK_ARGS = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"];

/** The size between screens, when several pages draw at once: small, and with every button. */
const viewport = { width: 640, height: 360 };

/** Opens a blank page for each of the cast. `prepare` runs on each, to choose a language, say. */
export async function openCast(
  browser: Browser,
  server: TestServer,
  prepare?: (page: Page) => unknown,
): Promise<Cast> {
  const open = (device: object) =>
    Guest.open(
      browser,
      "about:blank",
      { ...device, viewport, reducedMotion: "reduce" },
      async (page) => {
        await page.context().route(/\.(wasm|task)$/, () => {});
        await allowStaging(page);
        await prepare?.(page);
      },
    );
  const [tv, phone, laptop] = await Promise.all(
    [{}, { hasTouch: true }, {}].map(open),
  );
  return { tv, phone, laptop, server, code: "" };
}

/**
 * Goes on to a screen, and lists the faults of its layout at every size. With `ALOFT_SCREENSHOTS`
 * set to a folder, it also saves a picture of each there.
 */
export async function walkTo(screen: Screen, cast: Cast): Promise<string[]> {
  const guest = cast[screen.who];
  const { page } = guest;
  const folder = Deno.env.get("ALOFT_SCREENSHOTS");
  await screen.reach(guest, cast);
  const faults: string[] = [];
  for (const [size, box] of Object.entries(SIZES)) {
    await page.setViewportSize(box);
    await page.evaluate(settle);
    if (folder) await page.screenshot({ path: join(folder, `${screen.name}@${size}.png`) });
    const inView = size === "zoomed-300" ? [] : screen.inView ?? [];
    const found = await page.evaluate(layoutFaults, inView);
    faults.push(...found.map((fault) => `${screen.name} at ${size}: ${fault}`));
  }
  await page.setViewportSize(viewport);
  return [...faults, ...guest.errors.splice(0)];
}

/** Waits until a frame has passed with no change to the sizes that the page measures by script. */
async function settle(): Promise<void> {
  const frame = () => new Promise(requestAnimationFrame);
  const sizes = () => [...document.querySelectorAll("[style]")].map((e) => e.getAttribute("style"));
  for (let before = ""; before !== sizes().join() + innerWidth;) {
    before = sizes().join() + innerWidth;
    await frame();
    await frame();
  }
  // For a moment after a tap, a control that is new under the finger takes no other.
  while (document.querySelector("[style*=pointer-events]")) await frame();
}
