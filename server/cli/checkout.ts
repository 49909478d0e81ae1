import { buildAssets } from "../assets/build_assets.ts";
import { hashSources } from "../assets/release.ts";
import type { Edition } from "./edition.ts";

/** Aloft run from its source. It builds what browsers download at its first start, and keeps that. */
export const CHECKOUT: Edition = {
  commands: { start: "deno task start", share: "deno task share" },
  defaultDataDir: ".aloft",
  release: hashSources,
  loadAssets(options) {
    let told = false;
    return buildAssets({
      ...options,
      onBuild(): void {
        if (!told) console.log("Preparing the page (once)…");
        told = true;
      },
    });
  },
};
