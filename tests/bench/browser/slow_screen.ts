import type { Page } from "playwright-core";
import type { Mode } from "../../../shared/games/modes.ts";
import { BotRoom } from "../../support/servers/bot_room.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { quantile, rounded } from "../../support/quantile.ts";
import type { TestServer } from "../../support/servers/server.ts";

const SLOWDOWN = 4;
/** Seconds of play before the first game is measured, and before each of the others. */
const FIRST_SETTLE = 12;
const SETTLE = 2;

/** The frames that a 1080p big screen draws of eight bots in each game, with its CPU slowed. */
export async function slowScreen(server: TestServer, ids: string[], quick: boolean) {
  const browser = await launchBrowser();
  const room = await BotRoom.open(server);
  try {
    const guest = await Guest.open(browser, `${server.url}/r/${room.code}/screen`, DEVICES.tv);
    await guest.isInRoom();
    await room.addBots(8);
    const session = await guest.page.context().newCDPSession(guest.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

    const games: Record<string, Record<"perSecond" | "p95GapMs" | "rows", number>> = {};
    for (const id of ids) {
      await room.play(id as Mode);
      await guest.page.waitForTimeout((id === ids[0] ? FIRST_SETTLE : SETTLE) * 1000);
      const { times, rows } = await watchFrames(guest.page, quick ? 2 : 4);
      const gaps = times.slice(1).map((ms, at) => ms - times[at]);
      const perSecond = rounded(gaps.length / (times.at(-1)! - times[0]) * 1000);
      games[id] = { perSecond, p95GapMs: rounded(quantile(gaps, 0.95)), rows };
    }
    const slowScreenRate = Math.min(...Object.values(games).map(({ perSecond }) => perSecond));
    console.log(`Frames drawn by a big screen with its CPU slowed ${SLOWDOWN} times:`);
    console.table(games);
    console.table({ slowScreenRate });
    return { slowScreenRate, slowScreen: games };
  } finally {
    room.close();
    await browser.close();
  }
}

/** When each frame was drawn, which begins by setting the arena's scale, and the canvas's height. */
function watchFrames(page: Page, seconds: number) {
  return page.evaluate(async (seconds) => {
    const canvas = document.querySelector<HTMLCanvasElement>(".field > canvas")!;
    const context = canvas.getContext("2d")!;
    const times: number[] = [];
    const { setTransform } = context;
    context.setTransform = (...values: unknown[]) => {
      times.push(performance.now());
      Reflect.apply(setTransform, context, values);
    };
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    Reflect.deleteProperty(context, "setTransform");
    return { times, rows: canvas.height };
  }, seconds);
}
