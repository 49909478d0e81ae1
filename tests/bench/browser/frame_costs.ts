import type { Mode } from "../../../shared/games/modes.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { BotRoom } from "../../support/servers/bot_room.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { median, quantile, rounded } from "../../support/quantile.ts";
import type { TestServer } from "../../support/servers/server.ts";
import { garbagePerTick } from "./garbage.ts";
import { openProbed, warmUp } from "./probed_page.ts";
import { scriptTimes } from "./script_time.ts";
import { openSlowLink } from "./slow_link.ts";
import { swingVideo } from "./swings.ts";

/** Seconds of a game's play before it is timed, and for which its garbage is sampled after that. */
const WARM_UP = 6;
const GARBAGE = 3;

/** A camera player's script time and garbage in each game, with seven bots at a 150 ms round trip. */
export async function frameCosts(server: TestServer, ids: string[], quick: boolean) {
  const seconds = quick ? 3 : 6;
  const browser = await launchBrowser({ camera: await swingVideo() });
  const link = await openSlowLink(server.port);
  const room = await BotRoom.open(server);
  try {
    const guest = await openProbed(browser, `${link.url}/r/${room.code}`);
    await guest.join("Join with camera");
    await warmUp(guest);

    link.roundTripMs = 150;
    await room.addBots(7);
    const games: Record<string, Record<"frames" | "medianMs" | "p95Ms" | "garbageKB", number>> = {};
    for (const id of ids) {
      await room.play(id as Mode);
      await guest.page.waitForTimeout(WARM_UP * 1000);
      const times = await scriptTimes(browser, guest.page, seconds);
      const [medianMs, p95Ms] = [median(times), quantile(times, 0.95)].map(rounded);
      const garbageKB = rounded(await garbagePerTick(guest.page, GARBAGE) / 1000);
      games[id] = { frames: times.length, medianMs, p95Ms, garbageKB };
    }
    const figures = {
      frameShare: rounded(Math.max(...Object.values(games).map(({ p95Ms }) => p95Ms)) / TICK_MS),
      garbageKilobytes: Math.max(...Object.values(games).map(({ garbageKB }) => garbageKB)),
    };
    console.log("Script time a frame and garbage a tick, with 8 players at 150 ms:");
    console.table(games);
    console.table(figures);
    return { ...figures, games };
  } finally {
    room.close();
    link.close();
    await browser.close();
  }
}
