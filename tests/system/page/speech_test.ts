import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { allowStaging, stageRoom } from "../../support/screens/staged_room.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

const REMOTE = { voiceURI: "far", lang: "en-US", localService: false, default: true };
const LOCAL = { voiceURI: "near", lang: "en-GB", localService: true, default: false };

/** Runs in the page. Voices come late, as a browser's do, and a line lasts until the test ends it. */
function standInForSpeech() {
  const gains: number[] = [];
  const synthesis = {
    voices: [],
    said: [] as string[],
    gains,
    speaking: false,
    getVoices: () => synthesis.voices,
    cancel: () => synthesis.speaking = false,
    speak({ text, voice }: SpeechSynthesisUtterance) {
      if (!text) return;
      synthesis.said.push(`${voice!.voiceURI} says ${text}`);
      synthesis.speaking = true;
    },
  };
  Object.defineProperty(self, "speechSynthesis", { value: synthesis });
  Reflect.set(
    self,
    "SpeechSynthesisUtterance",
    class {
      constructor(public text: string) {}
    },
  );
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (...args) {
    gains.push(args[0]);
    return setTargetAtTime.apply(this, args);
  };
}

describe("spoken prompts", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  let zoe: Guest;
  const said = () => zoe.page.evaluate<string[]>("speechSynthesis.said");
  const hears = (line: string) =>
    until(line, async () => (await said()).includes(`near says ${line}`));
  const becomes = (condition: string) =>
    until(condition, () => zoe.page.evaluate<boolean>(condition));
  const findVoices = (...voices: object[]) =>
    zoe.page.evaluate(
      `speechSynthesis.voices = ${JSON.stringify(voices)}; speechSynthesis.onvoiceschanged()`,
    );

  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
    zoe = await Guest.open(
      browser,
      server.url,
      { viewport: { width: 640, height: 360 } },
      async (page) => {
        await allowStaging(page);
        await page.addInitScript(standInForSpeech);
      },
    );
    await zoe.hostRoom();
    await zoe.join("Play without camera", "Zoë");
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  it("say why they are silent while the only voice is at a server", async () => {
    await zoe.press("Options");
    await findVoices(REMOTE);
    await zoe.sees("this device has no English voice of its own");
    await findVoices(REMOTE, LOCAL);
    await zoe.sees("Spoken prompts");
    await zoe.press("Close");
  });

  it("say a hint with the music low, until the page is muted", async () => {
    const player = { id: 0, slot: 0, name: "Zoë", input: "camera", guest: 99, person: 0 };
    await stageRoom(zoe.page, { players: [{ ...player, hint: "backlit" }] } as never);
    await hears("The light is behind you");
    await becomes("speechSynthesis.gains.at(-1) === 0.25");
    await stageRoom(zoe.page, {});
    await zoe.press("Mute");
    await becomes(
      "!speechSynthesis.speaking && speechSynthesis.gains.at(-1) === 1",
    );
    await zoe.press("Mute");
  });

  it("say a game's goal, and count it in", async () => {
    await zoe.page.evaluate("speechSynthesis.said = []; setInterval(speechSynthesis.cancel, 50)");
    await zoe.press("Start");
    await hears("Go!");
    assert.match((await said())[0], /^near says .{20}/);
  });

  it("stay off once they are turned off", async () => {
    await zoe.press("Options");
    await zoe.choose("Spoken prompts");
    await zoe.page.reload();
    await zoe.isInRoom();
    await zoe.press("Options");
    await findVoices(LOCAL);
    assert.equal(await zoe.page.getByLabel("Spoken prompts").isChecked(), false);
    await zoe.choose("Spoken prompts");
    assert.deepEqual(await said(), ["near says Ready!"]);
    assert.deepEqual(zoe.errors, []);
  });
});
