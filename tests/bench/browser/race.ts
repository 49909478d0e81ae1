/** Aloft and the bare landmarker take short turns on the same video. */
import type { Browser } from "playwright-core";
import { assembleTask } from "../../../server/assets/pose_model/task_file.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { BotRoom } from "../../support/servers/bot_room.ts";
import { figureVideo } from "../../support/camera/figure_video.ts";
import { openPoseLab, type PoseLab } from "../../support/pose_lab/lab.ts";
import { median, quantile, rounded } from "../../support/quantile.ts";
import type { TestServer } from "../../support/servers/server.ts";
import { bundleScript } from "../../support/stage/stage_shot.ts";
import { openProbed } from "./probed_page.ts";
import { Runner } from "./runner.ts";
import { delays, swingVideo } from "./swings.ts";

const CROWD = 4;

/** For one person: the model's poses and fresh measurements a second in each turn, and all delays. */
type Results = Record<"poses" | "updates" | "delays", number[]>;
type Name = "stock" | "bare" | "aloft" | "crowd";

/**
 * Aloft draws Classic for four. The `bare` landmarker has Aloft's own model, so that the two differ
 * only by what the game adds, and the `stock` one has the networks as Google made them.
 */
async function* startRunners(server: TestServer, lab: PoseLab): AsyncGenerator<[Name, Runner]> {
  lab.files["/stock"] = { body: await assembleTask({ withMask: true }), type: "application/zip" };
  lab.files["/bare"] = { body: `<script src="/bare_page"></script>`, type: "text/html" };
  for (const name of ["bare_page", "bare_worker"]) {
    const body = await bundleScript(import.meta.resolve(`./${name}.ts`));
    lab.files[`/${name}`] = { body, type: "text/javascript" };
  }
  const openBare = (model: string) => (browser: Browser) =>
    openProbed(browser, `${lab.url}/bare?${model}`);
  const openAloft = (people: number) => async (browser: Browser) => {
    const room = await BotRoom.open(server);
    const guest = await openProbed(browser, `${server.url}/r/${room.code}`);
    await guest.choose(String(people));
    await guest.join("Join with camera");
    await room.addBots(CROWD - people);
    room.close();
    return guest;
  };
  const swings = await swingVideo();
  const dancers = await figureVideo({ people: CROWD, size: { width: 1280, height: 720 } });
  yield ["stock", await Runner.start(swings, openBare("/stock"))];
  yield ["bare", await Runner.start(swings, openBare("/model"))];
  yield ["aloft", await Runner.start(swings, openAloft(1))];
  yield ["crowd", await Runner.start(dancers, openAloft(CROWD))];
}

async function takeTurns(runners: [Name, Runner][], turns: number, atHalfSpeed: boolean) {
  const results = {} as Record<Name, Results>;
  for (let turn = 0; turn < turns; turn++) {
    for (const [name, runner] of runners) {
      const { rate, updateRate, swings, samples } = await runner.takeTurn(atHalfSpeed);
      const own = results[name] ??= { poses: [], updates: [], delays: [] };
      const people = name === "crowd" ? CROWD : 1;
      own.poses.push(rate / people);
      own.updates.push(updateRate / people);
      if (name === "crowd") continue;
      if (swings.length < 3 || samples.length === 0) throw new Error("Cannot see the arm swing");
      own.delays.push(...delays(swings, samples));
    }
  }
  return results;
}

const over = (ours: number[], theirs: number[]) =>
  rounded(median(ours.map((rate, turn) => rate / theirs[turn])));
const framesBehind = (ours: Results, theirs: Results) =>
  rounded((median(ours.delays) - median(theirs.delays)) / TICK_MS);
const spread = (values: number[]) => [0.25, 0.5, 0.75].map((at) => rounded(quantile(values, at)));

function report(title: string, results: Record<Name, Results>) {
  const { stock, bare, aloft, crowd } = results;
  const figures = {
    updatesOverBare: over(aloft.updates, bare.updates),
    poseRateOverBare: over(aloft.poses, bare.poses),
    addedFrames: framesBehind(aloft, bare),
    crowdRateOverSolo: over(crowd.updates, aloft.updates),
    crowdModelRateOverSolo: over(crowd.poses, aloft.poses),
    ...stock && {
      poseRateOverStock: over(aloft.poses, stock.poses),
      addedFramesOverStock: framesBehind(aloft, stock),
    },
  };
  const quartiles = Object.fromEntries(
    Object.entries(results).map(([name, { poses, updates, delays }]) => [name, {
      posesPerSecond: spread(poses),
      updatesPerSecond: spread(updates),
      ...delays.length > 0 && { delayMs: spread(delays) },
    }]),
  );
  console.log(`${title}. Lower quartile, median, upper quartile:`);
  console.table(quartiles);
  console.table(figures);
  return { ...figures, ...quartiles };
}

export async function race(server: TestServer, quick: boolean): Promise<object> {
  const lab = await openPoseLab();
  const runners: [Name, Runner][] = [];
  try {
    for await (const runner of startRunners(server, lab)) runners.push(runner);
    const turns = quick ? 2 : 6;
    const title = "Headless Chromium at 844 × 390 pixels";
    const figures = report(title, await takeTurns(runners, turns, false));
    const slowed = runners.filter(([name]) => name !== "stock");
    const halfSpeed = report("At half speed", await takeTurns(slowed, turns, true));
    const megabytes: Record<string, object> = {};
    for (const [name, runner] of runners) megabytes[name] = await runner.megabytes();
    console.log("Resident megabytes:");
    console.table(megabytes);
    return { ...figures, halfSpeed, megabytes };
  } finally {
    for (const [, runner] of runners) await runner.close();
    await lab.close();
  }
}
