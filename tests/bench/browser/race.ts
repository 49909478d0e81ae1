/** Aloft and the bare landmarker take short turns on the same video. */
import type { Browser } from "playwright-core";
import { assembleTask } from "../../../server/assets/pose_model/task_file.ts";
import { BotRoom } from "../../support/bot_room.ts";
import { launchBrowser } from "../../support/browser.ts";
import type { Guest } from "../../support/guest.ts";
import { openPoseLab } from "../../support/pose_lab/lab.ts";
import type { TestServer } from "../../support/server.ts";
import { bundleScript } from "../../support/stage_shot.ts";
import { follow, openProbed, warmUp } from "./probed_page.ts";
import { delays, swingVideo } from "./swings.ts";

/** Seconds: for a page to catch up with its room after waiting, and then to be measured. */
const SETTLE = 1.5;
const TURN = 4;

/** A browser of its own, which is frozen between its turns so that it takes nothing from another's. */
class Runner {
  readonly rates: number[] = [];
  readonly delays: number[] = [];

  private constructor(readonly browser: Browser, readonly guest: Guest, readonly pids: number[]) {}

  static async start(open: (browser: Browser) => Promise<Guest>): Promise<Runner> {
    const browser = await launchBrowser({ camera: await swingVideo() });
    const guest = await open(browser);
    await warmUp(guest);
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const runner = new Runner(browser, guest, processInfo.map(({ id }) => id));
    runner.#signal("SIGSTOP");
    return runner;
  }

  async takeTurn(): Promise<void> {
    this.#signal("SIGCONT");
    await this.guest.page.waitForTimeout(SETTLE * 1000);
    const { rate, swings, samples } = await follow(this.guest, TURN);
    this.#signal("SIGSTOP");
    if (swings.length < 3 || samples.length === 0) throw new Error("Cannot see the arm swing");
    this.rates.push(rate);
    this.delays.push(...delays(swings, samples));
  }

  close(): Promise<void> {
    this.#signal("SIGCONT");
    return this.browser.close();
  }

  #signal(signal: Deno.Signal): void {
    for (const pid of this.pids) {
      try {
        Deno.kill(pid, signal);
      } catch {
        // A helper of the browser's that has finished.
      }
    }
  }
}

/**
 * Aloft draws Classic for four. The `bare` landmarker has Aloft's own model, so that the two differ
 * only by what the game adds, and the `stock` one has the networks as Google made them.
 */
export async function race(server: TestServer, turns: number) {
  const lab = await openPoseLab();
  lab.files["/stock"] = { body: await assembleTask({ withMask: true }), type: "application/zip" };
  lab.files["/bare"] = { body: `<script src="/bare_page"></script>`, type: "text/html" };
  for (const name of ["bare_page", "bare_worker"]) {
    const body = await bundleScript(import.meta.resolve(`./${name}.ts`));
    lab.files[`/${name}`] = { body, type: "text/javascript" };
  }
  const openBare = (model: string) => (browser: Browser) =>
    openProbed(browser, `${lab.url}/bare?${model}`);
  async function openAloft(browser: Browser): Promise<Guest> {
    const room = await BotRoom.open(server);
    const guest = await openProbed(browser, `${server.url}/r/${room.code}`);
    await guest.join("Join with camera");
    await room.addBots(3);
    room.close();
    return guest;
  }

  const runners: Runner[] = [];
  try {
    for (const open of [openBare("/stock"), openBare("/model"), openAloft]) {
      runners.push(await Runner.start(open));
    }
    for (let turn = 0; turn < turns; turn++) for (const runner of runners) await runner.takeTurn();
    const [stock, bare, aloft] = runners;
    return { stock, bare, aloft };
  } finally {
    for (const runner of runners) await runner.close();
    await lab.close();
  }
}
