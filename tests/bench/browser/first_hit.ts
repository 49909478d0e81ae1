import type { Browser } from "playwright-core";
import { hasJoint, JOINT } from "../../../shared/body/skeleton.ts";
import { BotRoom } from "../../support/servers/bot_room.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { Finger } from "../../support/browser/finger.ts";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { median, rounded } from "../../support/quantile.ts";
import type { TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";
import { swingVideo } from "./swings.ts";

const BYTES_PER_SECOND = 10_000_000 / 8;
const LATENCY_MS = 40;

/** Units. The finger stays at this height, under the lowest ball that is still above it. */
const FINGER_Y = 600;

/** Seconds from opening the link, on a first visit at 10 Mbit/s, each in a browser of its own. */
export async function firstHit(server: TestServer, quick: boolean) {
  const visits: Awaited<ReturnType<typeof visit>>[] = [];
  while (visits.length < (quick ? 1 : 3)) {
    const browser = await launchBrowser({ camera: await swingVideo() });
    const room = await BotRoom.open(server);
    try {
      await room.addBots(1);
      visits.push(await visit(browser, `${server.url}/r/${room.code}`, room));
    } finally {
      room.close();
      await browser.close();
    }
  }
  const figures = {
    joinFormSeconds: rounded(median(visits.map(({ form }) => form))),
    firstHitSeconds: rounded(median(visits.map(({ hit }) => hit))),
    bodySeconds: rounded(median(visits.map(({ body }) => body))),
  };
  console.log("Seconds into a first visit at 10 Mbit/s:");
  console.table(visits);
  console.table(figures);
  return figures;
}

/** Joins with a camera at once, and bats with a finger. Another guest sees the hit and the body. */
async function visit(browser: Browser, url: string, { host: { predictor } }: BotRoom) {
  let openedAtMs = 0;
  const seconds = () => rounded((performance.now() - openedAtMs) / 1000);
  const guest = await Guest.open(browser, url, DEVICES.phoneOnItsSide, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: LATENCY_MS,
      downloadThroughput: BYTES_PER_SECOND,
      uploadThroughput: BYTES_PER_SECOND,
    });
    openedAtMs = performance.now();
  });
  await guest.button("Join with camera").waitFor();
  const form = seconds();
  await guest.join("Join with camera");

  const finger = await Finger.over(guest);
  await until("a hit by touch", async () => {
    const { balls, players } = predictor.confirmed!;
    if (players.some(({ input, hits }) => input === "camera" && hits > 0)) return true;
    const [ball] = balls.filter(({ y }) => y < FINGER_Y).sort((a, b) => b.y - a.y);
    if (ball) await finger.dragTo(ball.x, FINGER_Y);
  });
  const hit = seconds();
  await finger.lift();

  await until("the body", () => {
    const { world, bodies } = predictor.view(performance.now())!;
    const lane = world.players.findIndex(({ input }) => input === "camera");
    return hasJoint(bodies[lane].pose.seen, JOINT.head);
  }, { timeoutMs: 90_000, everyMs: 50 });
  return { form, hit, body: seconds() };
}
