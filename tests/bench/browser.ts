/** What the page costs a phone: delay and pose rate beside the bare landmarker, script, and bytes. */
import { TICK_MS } from "../../shared/physics/tick.ts";
import { median, quantile, rounded } from "../support/quantile.ts";
import { startServer } from "../support/server.ts";
import { danceLag } from "./browser/dance_lag.ts";
import { party } from "./browser/party.ts";
import { race } from "./browser/race.ts";

const spread = (values: number[]) => [0.25, 0.5, 0.75].map((at) => rounded(quantile(values, at)));

export async function run({ quick }: { quick: boolean }): Promise<object> {
  const server = await startServer();
  try {
    const runners = await race(server, quick ? 4 : 20);
    const dance = await danceLag(server, quick ? 2 : 5);
    const { joinBytes, firstVisitBytes, games } = await party(server, quick ? 4 : 12);

    const { stock, bare, aloft } = runners;
    const framesBehind = ({ delays }: typeof bare) =>
      rounded((median(aloft.delays) - median(delays)) / TICK_MS);
    const rateOver = ({ rates }: typeof bare) =>
      rounded(median(aloft.rates.map((rate, turn) => rate / rates[turn])));
    const figures = {
      addedFrames: framesBehind(bare),
      poseRateOverBare: rateOver(bare),
      addedFramesOverStock: framesBehind(stock),
      poseRateOverStock: rateOver(stock),
      frameShare: rounded(Math.max(...Object.values(games).map(({ p95Ms }) => p95Ms)) / TICK_MS),
      joinKilobytes: rounded(joinBytes / 1000),
      firstVisitMegabytes: rounded(firstVisitBytes / 1e6),
    };
    const quartiles = Object.fromEntries(
      Object.entries(runners).map(([name, { rates, delays }]) => [
        name,
        { posesPerSecond: spread(rates), delayMs: spread(delays) },
      ]),
    );
    console.log("Headless Chromium at 844 × 390 pixels. Lower quartile, median, upper quartile:");
    console.table(quartiles);
    console.log("Script time a frame and garbage a tick, with 8 players at 150 ms:");
    console.table(games);
    console.log("The drawn hand behind a dancer's, over whole movements:");
    console.table(dance);
    console.table(figures);
    return { ...figures, ...quartiles, games, dance };
  } finally {
    await server.stop();
  }
}
