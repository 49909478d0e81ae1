import { BotRoom } from "../../support/servers/bot_room.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { median, rounded } from "../../support/quantile.ts";
import type { TestServer } from "../../support/servers/server.ts";
import { lagMs, swingDistance, type Trace } from "../feel/measures.ts";
import { danceTrace, danceVideo } from "./dance.ts";
import { follow, openProbed, warmUp } from "./probed_page.ts";

/** Seconds of a turn: enough for three changes of the lamp, and so one whole dance. */
const TURN = 6.3;

/** How far the drawn hand trails a dancer's, with the real model, in turns with and without prediction. */
export async function danceLag(server: TestServer, turns: number) {
  const browser = await launchBrowser({ camera: await danceVideo() });
  const room = await BotRoom.open(server);
  try {
    const guest = await openProbed(browser, `${server.url}/r/${room.code}`);
    await guest.join("Join with camera");
    await room.addBots(3);
    await warmUp(guest);
    const [on, off, rates]: [Trace[], Trace[], number[]] = [[], [], []];
    for (let turn = 0; turn < turns; turn++) {
      for (const [hash, traces] of [["", on], ["#no-prediction", off]] as const) {
        await guest.page.evaluate(`history.replaceState(null, "", location.pathname + "${hash}")`);
        await guest.page.waitForTimeout(300);
        const { rate, swings, samples } = await follow(guest, TURN);
        traces.push(danceTrace(swings, samples));
        rates.push(rate);
      }
    }
    return {
      lagMs: lagMs(on),
      lagMsNoPrediction: lagMs(off),
      lagOverNoPrediction: rounded(lagMs(on) / lagMs(off)),
      swingError: rounded(swingDistance(on) / swingDistance(off)),
      posesPerSecond: rounded(median(rates)),
    };
  } finally {
    room.close();
    await browser.close();
  }
}
