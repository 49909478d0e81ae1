import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "playwright-core";

const FONT_FILE = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2";

/** Declares the game's font, as its style sheet does, in a page that has no server. */
export async function declareFont(page: Page): Promise<void> {
  const font = readFileSync(createRequire(import.meta.url).resolve(FONT_FILE), "base64");
  await page.addStyleTag({
    content: `@font-face {
      font-family: "Nunito Variable"; font-weight: 200 1000; src: url(data:;base64,${font});
    }`,
  });
}
