import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { GAME_IDS } from "../../../shared/games/modes.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { needs } from "../../support/programs.ts";
import { openStage } from "../../support/stage/stage_shot.ts";

/** Seconds of a round, which is long enough for its music to build from nothing to all. */
const SECONDS = 15;

/** In the page: plays a round into an offline context, and measures what comes out. */
async function render(page, { seconds, volumes }) {
  const rate = 22_050;
  const audio = new OfflineAudioContext(2, seconds * rate, rate);
  Object.defineProperty(audio, "state", { value: "running" });
  globalThis.AudioContext = function () {
    return audio;
  };
  page.sound.setVolumes(volumes);
  page.sound.unlock();
  for (let tenth = 1; tenth < seconds * 10; tenth++) {
    audio.suspend(tenth / 10).then(() => (page.play(6, 1), audio.resume()));
  }
  const buffer = await audio.startRendering();
  const channels = [0, 1].map((side) => buffer.getChannelData(side));
  const decibels = (samples) =>
    10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
  const bySecond = Array.from(
    { length: seconds - 1 },
    (_, second) => decibels(channels[0].subarray((second + 1) * rate, (second + 2) * rate)),
  );
  const peaks = channels.map((all) => all.reduce((most, each) => Math.max(most, Math.abs(each))));
  return {
    peak: Math.max(...peaks),
    loudness: decibels(channels[0]),
    quietest: Math.min(...bySecond),
  };
}

describe("a round's sound, rendered offline", needs("chromium"), () => {
  let browser: Browser;
  before(async () => void (browser = await launchBrowser({ args: ["--disable-gpu"] })));
  after(() => browser.close());

  async function measure(game: string, players: number, volumes = { music: 1, effects: 1 }) {
    const options = { game, players, length: SECONDS * 60 };
    const { page, stage } = await openStage(browser, options, {
      viewport: { width: 64, height: 36 },
    });
    const measured = await stage.evaluate(render, { seconds: SECONDS, volumes });
    await page.close();
    return measured;
  }

  it("neither clips nor falls silent with eight players, and is about as loud in every game", async () => {
    const loudness = {};
    for (const game of GAME_IDS) {
      const { peak, quietest, ...rest } = await measure(game, 8);
      assert.ok(peak < 0.95, `${game} peaks at ${peak}`);
      assert.ok(quietest > -45, `${game} falls to ${quietest} dB`);
      loudness[game] = rest.loudness;
    }
    const all = Object.values(loudness);
    assert.ok(Math.max(...all) - Math.min(...all) < 6, JSON.stringify(loudness));
  });

  it("has a volume for music and one for effects", async () => {
    const [game] = GAME_IDS;
    assert.ok((await measure(game, 0, { music: 1, effects: 0 })).quietest > -45);
    assert.ok((await measure(game, 8, { music: 0, effects: 1 })).peak > 0.05);
    assert.equal((await measure(game, 8, { music: 0, effects: 0 })).peak, 0);
  });
});
