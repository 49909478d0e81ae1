import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import type { DrawnPerson } from "../../web/pose/drawn/person.ts";
import { launchBrowser } from "../support/browser.ts";
import { ARMS_DOWN } from "../support/drawn_landmarks.ts";
import { SHIRTS } from "../support/figure_video.ts";
import { DEVICES, Guest } from "../support/guest.ts";
import { needs } from "../support/programs.ts";
import { PuppetCamera } from "../support/puppet_camera.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const PATIENT = { timeoutMs: 60_000, everyMs: 100 };

const MUM: DrawnPerson = { x: 230, y: 140, span: 330, ...ARMS_DOWN };
const CHILD: DrawnPerson = { ...MUM, x: 480, y: 220, span: 230, build: "child", shirt: SHIRTS[1] };

describe("a family with a TV and one phone", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  it("is told on the TV to step in, and a child gets a seat by raising a hand", async () => {
    const { code } = await server.createRoom();
    const room = `${server.url}/r/${code}`;
    const tv = await Guest.open(browser, `${room}/screen`, DEVICES.laptop);
    const camera = new PuppetCamera([]);
    const phone = await Guest.open(
      browser,
      `${room}?tv`,
      DEVICES.phone,
      (page) => camera.install(page),
    );
    const seen = (count: number) =>
      until(`${count} skeletons`, async () => {
        const { players } = await server.state(code);
        return players.filter(({ joints }) => joints.head).length === count && players;
      }, PATIENT);

    await phone.join("Join with camera", "Mum");
    await phone.sees("Step into the picture");
    await tv.sees("Step in front of the camera");
    await camera.cast(MUM);
    await tv.sees("Raise a hand");
    await camera.cast(MUM, { ...CHILD, left: [150, 170] });
    const players = await seen(2);
    // The child is on the picture's right, which is the mirror's left.
    assert.deepEqual(players.map(({ name }) => name === "Mum"), [false, true]);
  });
});
