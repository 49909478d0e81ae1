import { launchBrowser } from "../support/browser/browser.ts";
import { ARMS_DOWN } from "../support/camera/drawn_landmarks.ts";
import { drawnFrames, openPoseLab } from "../support/pose_lab/lab.ts";
import type { Lab } from "../support/pose_lab/page.ts";

declare const lab: Lab;

const PLAYER = { x: 380, y: 140, span: 330, ...ARMS_DOWN };
const ONLOOKER = { x: 120, y: 200, span: 240, ...ARMS_DOWN, shirt: "#2f7fc8" };

/** The share of the poses that looking for newcomers costs, with the real model. */
export async function run({ quick }: { quick: boolean }): Promise<object> {
  const poseLab = await openPoseLab();
  const browser = await launchBrowser();
  try {
    const { page } = await poseLab.visit(browser);
    const results: Record<string, object> = {};
    for (const [name, people] of [["alone", [PLAYER]], ["onlooker", [PLAYER, ONLOOKER]]] as const) {
      const [frame] = drawnFrames(() => [...people]);
      const [plain, looking] = await page.evaluate(
        ({ frame, seconds }) => lab.poseRates(frame, seconds),
        { frame, seconds: quick ? 4 : 30 },
      );
      const cost = 1 - looking / plain;
      results[name] = { plain, looking, cost };
      console.log(
        `${name}: ${looking.toFixed(1)} poses a second while looking for newcomers, ` +
          `${plain.toFixed(1)} without: ${(100 * cost).toFixed(1)}% fewer`,
      );
    }
    return results;
  } finally {
    await browser.close();
    await poseLab.close();
  }
}
