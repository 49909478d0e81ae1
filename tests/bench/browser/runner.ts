import type { Browser } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import type { Guest } from "../../support/browser/guest.ts";
import { follow, warmUp } from "./probed_page.ts";

/** Seconds: for a page to catch up with its room after waiting, and then to be measured. */
const SETTLE = 1.5;
const TURN = 4;

/** Milliseconds for which a browser at half speed runs, and then stands still. */
const SLICE_MS = 4;

/** A browser of its own, which is frozen between its turns so that it takes nothing from another's. */
export class Runner {
  private constructor(
    private readonly browser: Browser,
    private readonly guest: Guest,
    private readonly processes: { id: number; type: string }[],
  ) {}

  static async start(camera: string, open: (browser: Browser) => Promise<Guest>): Promise<Runner> {
    const browser = await launchBrowser({ camera });
    const guest = await open(browser);
    await warmUp(guest);
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const runner = new Runner(browser, guest, processInfo);
    runner.#signal("SIGSTOP");
    return runner;
  }

  /** DevTools can't slow a worker, so at half speed all of the browser is stopped half the time. */
  async takeTurn(atHalfSpeed: boolean) {
    let isRunning = true;
    this.#signal("SIGCONT");
    const toggle = () => {
      isRunning = !isRunning;
      this.#signal(isRunning ? "SIGCONT" : "SIGSTOP");
    };
    const timer = atHalfSpeed ? setInterval(toggle, SLICE_MS) : undefined;
    try {
      await this.guest.page.waitForTimeout(SETTLE * 1000);
      return await follow(this.guest, TURN);
    } finally {
      clearInterval(timer);
      this.#signal("SIGSTOP");
    }
  }

  /** Resident in the page's process, which holds its workers, and in the one that runs its WebGL. */
  async megabytes() {
    const largest = async (kind: string) => {
      const ids = this.processes.filter(({ type }) => type === kind).map(({ id }) => id);
      const ps = new Deno.Command("ps", { args: ["-o", "rss=", "-p", ids.join()] });
      const sizes = new TextDecoder().decode((await ps.output()).stdout).split("\n").map(Number);
      return Math.round(Math.max(...sizes) * 1024 / 1e6);
    };
    return { page: await largest("renderer"), gpu: await largest("GPU") };
  }

  close(): Promise<void> {
    this.#signal("SIGCONT");
    return this.browser.close();
  }

  #signal(signal: Deno.Signal): void {
    for (const { id } of this.processes) {
      try {
        Deno.kill(id, signal);
      } catch {
        // A helper of the browser's that has finished.
      }
    }
  }
}
