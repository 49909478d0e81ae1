import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { withholdModel } from "../browser/browser.ts";
import { Guest } from "../browser/guest.ts";
import type { TestServer } from "../servers/server.ts";
import {
  allTexts,
  clippedTexts,
  englishIn,
  usePseudoLanguage,
  watchPaintedText,
} from "./language_faults.ts";
import { layoutFaults } from "./layout_faults.ts";
import { type Cast, type Screen, SIZES } from "./screens.ts";
import { allowStaging, STAGED_NAMES } from "./staged_room.ts";

/** For `launchBrowser`. The camera opens, and then waits for a model that never comes. */
export const WALK_ARGS = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"];

type Size = keyof typeof SIZES;
const PSEUDO_SIZES: Size[] = ["small-phone", "tv-at-2x"];

/** Names and commands, what was named before the language changed, and `Intl`'s own English. */
const NOT_FROM_THE_CATALOGUE = [
  ...[...STAGED_NAMES, "Aloft", "http", "localhost", "deno task share"],
  ...["Demo", "My level"],
  ...["and ", "Jan "],
];

/** The size between screens, when several pages draw at once: small, and with every button. */
const viewport = { width: 640, height: 360 };

/** Opens a blank page for each of the cast. */
export async function openCast(browser: Browser, server: TestServer): Promise<Cast> {
  const open = (device: object) =>
    Guest.open(
      browser,
      "about:blank",
      { ...device, viewport, reducedMotion: "reduce" },
      async (page) => {
        await withholdModel(page);
        await allowStaging(page);
        await watchPaintedText(page);
      },
    );
  const [tv, phone, laptop] = await Promise.all(
    [{}, { hasTouch: true }, {}].map(open),
  );
  return { tv, phone, laptop, server, code: "" };
}

/**
 * Goes on to a screen, and lists its faults: in English at every size, and in the pseudo-language
 * on a phone and a TV. With `ALOFT_SCREENSHOTS` set to a folder, it saves a picture of each there.
 */
export async function walkTo(screen: Screen, cast: Cast): Promise<string[]> {
  const guest = cast[screen.who];
  const { page } = guest;
  const { name, inView = [] } = screen;
  await screen.reach(guest, cast);
  const faults: string[] = [];
  for (const size of Object.keys(SIZES) as Size[]) {
    faults.push(...await faultsAt(size, page, name, size === "zoomed-300" ? [] : inView));
  }

  await usePseudoLanguage(page, true);
  for (const size of PSEUDO_SIZES) {
    // Long words may make a phone scroll, but nobody scrolls a TV.
    faults.push(...await faultsAt(size, page, `${name}-pseudo`, size === "tv-at-2x" ? inView : []));
  }
  const code = /\/r\/(\w+)/.exec(page.url())?.[1] ?? [];
  const known = NOT_FROM_THE_CATALOGUE.concat(code, cast.code || []);
  const english = englishIn(await page.evaluate(allTexts), known);
  faults.push(...english.map((text) => `${name} has English: "${text}"`));
  await usePseudoLanguage(page, false);

  await page.setViewportSize(viewport);
  return [...faults, ...guest.errors.splice(0)];
}

async function faultsAt(
  size: Size,
  page: Page,
  name: string,
  inView: readonly string[],
): Promise<string[]> {
  const folder = Deno.env.get("ALOFT_SCREENSHOTS");
  await page.setViewportSize(SIZES[size]);
  await page.evaluate(settle);
  if (folder) await page.screenshot({ path: join(folder, `${name}@${size}.png`) });
  const faults = [
    ...await page.evaluate(clippedTexts),
    ...await page.evaluate(layoutFaults, inView),
  ];
  return faults.map((fault) => `${name} at ${size}: ${fault}`);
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
