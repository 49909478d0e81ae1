import type { Size } from "../../../web/pose/landmarks.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { figureVideo } from "../../support/camera/figure_video.ts";
import type { PoseLab } from "../../support/pose_lab/lab.ts";
import { median, rounded } from "../../support/quantile.ts";
import { bundleScript } from "../../support/stage/stage_shot.ts";
import type { TimeHalving } from "./halving_page.ts";

declare const timeHalving: TimeHalving;

/** Median milliseconds for Aloft's halving of a frame, and for the quicker of the browser's two. */
export async function compareHalving(lab: PoseLab, size: Size, rounds: number) {
  const browser = await launchBrowser({ camera: await figureVideo({ size, seconds: 1 }) });
  try {
    const { page } = await lab.visit(browser);
    await page.evaluate(await bundleScript(import.meta.resolve("./halving_page.ts")));
    const { own, ...others } = await page.evaluate(
      ({ size, rounds }) => timeHalving(size, rounds),
      { size, rounds },
    );
    const [ownMs, browserMs] = [median(own), Math.min(...Object.values(others).map(median))];
    return {
      ownMs: rounded(ownMs),
      browserMs: rounded(browserMs),
      speedup: rounded(browserMs / ownMs),
    };
  } finally {
    await browser.close();
  }
}
