import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:tls";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { figureVideo } from "../../support/camera/figure_video.ts";
import { Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { freePort, startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

/** A small window, since software drawing would take a core that the model needs. */
const SMALL = { viewport: { width: 640, height: 360 } };

/** Lets a test refuse the camera by an error's name, and reach the track that was given last. */
const FAULTY_CAMERA = `
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  self.camera = { refusal: "NotAllowedError", opened: 0 };
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    if (camera.refusal) throw new DOMException("Refused", camera.refusal);
    const stream = await open(constraints);
    camera.track = stream.getVideoTracks()[0];
    camera.opened++;
    return stream;
  };
  camera.setMuted = (muted) => {
    Object.defineProperty(camera.track, "muted", { value: muted, configurable: true });
    camera.track.dispatchEvent(new Event(muted ? "mute" : "unmute"));
  };
`;

describe("one camera player over TLS, through every fault", needs("chromium"), () => {
  let server: TestServer;
  let browser: Browser;
  let guest: Guest;
  let code: string;
  let seat: object;
  let download: "cut" | "no model" | "whole" = "cut";

  const players = async () => (await server.state(code)).players;
  const seats = async () => (await players()).map(({ id, name, input }) => ({ id, name, input }));
  const losesBody = () => until("no skeleton", async () => !(await players())[0].joints.head);

  /** Waits for a body that moves, which no stored or repeated pose does, in the first seat. */
  async function isTracked(): Promise<void> {
    const wrists = new Set<string>();
    await until("a moving skeleton", async () => {
      const { l_wrist } = (await players())[0].joints;
      return l_wrist && wrists.add(`${l_wrist}`).size > 3;
    }, { timeoutMs: 90_000, everyMs: 100 });
    await guest.page.getByRole("dialog").waitFor({ state: "detached" });
    assert.deepEqual(await seats(), [seat]);
    assert.deepEqual(guest.errors, []);
  }

  /** Another would bring the browser's warning back. */
  async function certificate(): Promise<string> {
    const port = Number(new URL(server.secureUrl).port);
    const socket = connect({ host: "127.0.0.1", port, rejectUnauthorized: false });
    await once(socket, "secureConnect");
    const { fingerprint256 } = socket.getPeerCertificate();
    socket.destroy();
    assert.match(fingerprint256, /^[0-9A-F:]{95}$/);
    return fingerprint256;
  }

  before(async () => {
    [server, browser] = await Promise.all([
      startServer({ tls: true, args: ["--tls-port", `${freePort()}`] }),
      launchBrowser({ camera: await figureVideo() }),
    ]);
    ({ code } = await server.createRoom({ mode: "classic" }));
    guest = await Guest.open(browser, `${server.secureUrl}/r/${code}`, SMALL, async (page) => {
      await page.addInitScript(FAULTY_CAMERA);
      await page.route(/\.task$/, (route) => download === "cut" ? route.abort() : route.continue());
      await page.context().route(
        /\/vision-\w+\.js/,
        (route) =>
          download === "no model"
            ? route.fulfill({ contentType: "text/javascript", body: "export default null" })
            : route.continue(),
      );
    });
    await guest.join("Join with camera", "Ann");
    [seat] = await seats();
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));

  it("names a refused, a missing and a busy camera in turn, and keeps the seat", async () => {
    await guest.sees("The camera is blocked");
    for (
      const [refusal, title] of [
        ["NotFoundError", "No camera found"],
        ["NotReadableError", "Another app has the camera"],
      ]
    ) {
      await guest.page.evaluate(`camera.refusal = "${refusal}"`);
      await guest.press("Try again");
      await guest.sees(title);
    }
    assert.deepEqual(await seats(), [seat]);
  });

  it("names a cut download and a model that does not run, and plays once both are mended", async () => {
    await guest.page.evaluate("camera.refusal = null");
    await guest.press("Try again");
    await guest.sees("The download stopped");
    download = "no model";
    await guest.press("Try again");
    await guest.sees("The body tracker does not run here");
    assert.equal(await guest.page.evaluate("camera.track.readyState"), "ended");
    download = "whole";
    await guest.press("Try again");
    await isTracked();
  });

  it("comes back by itself after a phone call has muted the camera", async () => {
    await guest.page.evaluate("camera.setMuted(true)");
    await guest.sees("The camera has stopped");
    await losesBody();
    await guest.page.evaluate("camera.setMuted(false)");
    await isTracked();
  });

  it("comes back by itself after another app has taken the camera", async () => {
    await guest.page.evaluate(
      `camera.refusal = "NotReadableError"; camera.track.dispatchEvent(new Event("ended"))`,
    );
    await guest.sees("Another app has the camera");
    await losesBody();
    await guest.page.evaluate("camera.refusal = null");
    await isTracked();
  });

  for (const signal of ["SIGKILL", "SIGTERM"] as const) {
    it(`plays on after ${signal} and a restart, with no reload and the same certificate`, async () => {
      const opened = await guest.page.evaluate("camera.opened");
      const accepted = await certificate();
      server = await server.restart(signal);
      await isTracked();
      await guest.seesNo("Reconnecting");
      assert.equal(await guest.page.evaluate("camera.opened"), opened);
      assert.ok(guest.requests.some((url) => url.startsWith("wss:")));
      assert.equal(await certificate(), accepted);
    });
  }
});
