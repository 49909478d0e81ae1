/** The level editor's screens, for the end of the walk. */
import type { Screen } from "./screens.ts";

const BOARD = [".board", ".primary"];

export const EDITOR_SCREENS: readonly Screen[] = [
  {
    name: "editor-inspector",
    who: "laptop",
    inView: [...BOARD, ".tools button", ".palette button"],
    async reach(laptop, { server }) {
      await laptop.page.goto(`${server.url}/edit`);
      await laptop.press("Gate");
      await laptop.page.evaluate("scrollTo(0, 0)");
    },
  },
  {
    name: "editor-levels",
    who: "laptop",
    async reach(laptop) {
      await laptop.press("Done");
      await laptop.press("Levels");
    },
  },
  {
    name: "editor-share",
    who: "laptop",
    async reach(laptop) {
      await laptop.press("Close");
      await laptop.press("Share");
    },
  },
];
