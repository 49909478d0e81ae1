import type { Browser, Page } from "playwright-core";
import { DEVICES, Guest } from "../../support/browser/guest.ts";
import { bundleScript } from "../../support/stage/stage_shot.ts";
import type { Probe } from "./probe.ts";

declare const probe: Probe;

/** Poses that a page makes before it is measured, by when its code is warm and its path chosen. */
const WARM_UP_POSES = 150;

/** A phone on its side, with the probe in its page. */
export async function openProbed(browser: Browser, url: string): Promise<Guest> {
  const content = await bundleScript(import.meta.resolve("./probe.ts"));
  const prepare = (page: Page) => page.addInitScript({ content });
  return await Guest.open(browser, url, DEVICES.phoneOnItsSide, prepare);
}

export async function warmUp({ page, errors }: Guest): Promise<void> {
  const options = { polling: 200, timeout: 60_000 };
  await page.waitForFunction((poses) => probe.poses > poses, WARM_UP_POSES, options).catch(() => {
    throw new Error(`Cannot warm up ${page.url()}: it makes too few poses. ${errors.join(" ")}`);
  });
}

export function follow({ page }: Guest, seconds: number) {
  return page.evaluate((seconds) => probe.follow(seconds), seconds);
}
