import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import type { Browser, Page } from "playwright-core";
import { ALL_JOINTS } from "../../../shared/body/skeleton.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { figureVideo } from "../../support/camera/figure_video.ts";
import { openPoseLab, type PoseLab } from "../../support/pose_lab/lab.ts";
import { needs } from "../../support/programs.ts";
import { until } from "../../support/until.ts";

/** Keeps every stream that the page is given, and lets a test refuse or replace the camera. */
const WATCH_CAMERA = `{
  const real = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  globalThis.streams = [];
  navigator.mediaDevices.getUserMedia = async (wishes) => {
    if (globalThis.refusal) throw new DOMException("refused", refusal);
    streams.push(globalThis.standIn ?? await real(wishes));
    return streams.at(-1);
  };
}`;
const LIT_CAMERAS = `streams.filter((stream) => stream.active).length`;

/** A camera whose picture a test can change: `scene` has its size, people and light. */
const DRAWN_CAMERA = `{
  const canvas = document.createElement("canvas");
  globalThis.person = { x: 320, y: 140, span: 350, left: [90, 90], right: [90, 90] };
  globalThis.scene = { width: 640, height: 480, person, shade: 0 };
  setInterval(() => {
    Object.assign(canvas, { width: scene.width, height: scene.height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    lab.paintPeople(context, scene.person ? [scene.person] : []);
    context.fillStyle = "rgb(0 0 0 / " + scene.shade + ")";
    context.fillRect(0, 0, canvas.width, canvas.height);
  }, 100);
  globalThis.standIn = canvas.captureStream();
}`;

describe("the tracker, with a camera", needs("chromium"), () => {
  let lab: PoseLab;
  let browser: Browser;
  let page: Page;
  let errors: string[] = [];
  let requests: string[];
  let worker: PoseLab["files"][string];

  const wait = (condition: string) => page.waitForFunction(condition, null, { polling: 50 });
  const seesPlayer = () => wait(`log.seen[0] === ${ALL_JOINTS}`);
  async function open(setUp = "") {
    ({ page, errors, requests } = await lab.visit(browser));
    await page.evaluate(`${WATCH_CAMERA}; ${setUp}; void 0`);
  }
  /** The camera's worker starts first, and then the first player's model. */
  const workers = () => ({ camera: page.workers()[0], model: page.workers()[1] });
  /** Runs `script` in each pose worker before its own code. */
  function prefixWorker(script: string) {
    const body = `${script};\n${new TextDecoder().decode(worker.body as Uint8Array)}`;
    lab.files["/worker"] = { ...worker, body };
  }

  before(async () => {
    lab = await openPoseLab();
    worker = lab.files["/worker"];
    browser = await launchBrowser({ camera: await figureVideo() });
  });
  afterEach(async () => {
    lab.files["/worker"] = worker;
    await page?.context().close();
    assert.deepEqual(errors, []);
  });
  after(async () => {
    await browser?.close();
    await lab?.close();
  });

  it("says why there is no camera on plain HTTP, or in a browser that offers none", async () => {
    ({ page, errors } = await lab.visit(browser, lab.url.replace("127.0.0.1", "lan.test")));
    await page.evaluate("lab.track()");
    await wait(`log.problem === "insecure"`);
    await page.context().close();
    await open("delete Navigator.prototype.mediaDevices; lab.track()");
    await wait(`log.problem === "unsupported"`);
  });

  it("tells a refused, a missing and a busy camera apart, and plays after a retry", async () => {
    await open(`globalThis.refusal = "NotAllowedError"; lab.track()`);
    await wait(`log.problem === "denied"`);
    for (
      const [refusal, kind] of [["NotFoundError", "no-camera"], ["NotReadableError", "camera-busy"]]
    ) {
      await page.evaluate(`refusal = "${refusal}"; tracker.retry()`);
      await wait(`log.problem === "${kind}"`);
    }
    await page.evaluate("refusal = null; tracker.retry()");
    await seesPlayer();
    assert.equal(await page.evaluate("log.problem"), null);
    const video = "const { muted, playsInline } = tracker.picture; [muted, playsInline]";
    assert.deepEqual(await page.evaluate(video), [true, true]);
  });

  it("loses the limbs with an unplugged camera, and has them back with it or another", async () => {
    await open("lab.track()");
    await seesPlayer();
    await page.evaluate(`globalThis.refusal = "NotFoundError";
      streams[0].getVideoTracks()[0].dispatchEvent(new Event("ended"))`);
    assert.deepEqual(await page.evaluate("[log.problem, log.seen[0]]"), ["camera-lost", 0]);
    await page.evaluate("refusal = null");
    await seesPlayer();
    await page.evaluate(`tracker.setFacing("back")`);
    await seesPlayer();
    assert.deepEqual(await page.evaluate(`[log.problems, ${LIT_CAMERAS}]`), [
      ["camera-lost", null],
      1,
    ]);
  });

  it("keeps proportions when the phone is turned, and names what spoils the picture", async () => {
    await open(`${DRAWN_CAMERA}; lab.track()`);
    // From the left wrist to the right, over the height from head to ankle, is 0.84 / 0.9 as drawn.
    const hasDrawnShape = (width: number) =>
      wait(`log.seen[0] === ${ALL_JOINTS} && tracker.pictureTransform(0).width === ${width} &&
        ((j) => Math.abs((j[26] - j[14]) / (j[39] - j[9]) - 0.93) < 0.1)(log.joints[0])`);
    await hasDrawnShape(640);
    await page.evaluate("Object.assign(scene, { width: 480, height: 640 }); scene.person.x = 240");
    await hasDrawnShape(480);
    await page.evaluate("scene.person = null");
    await wait(`log.hint === "nobody"`);
    await page.evaluate("scene.shade = 0.95");
    await wait(`log.hint === "too-dark"`);
    await page.evaluate("Object.assign(scene, { shade: 0, person })");
    await wait("log.hint === null");
  });

  it("has the worker read the camera, and copies frames in the page only if it can't", async () => {
    const countCopies = `globalThis.copies = 0;
      const copy = createImageBitmap;
      globalThis.createImageBitmap = (picture) => (copies++, copy(picture))`;
    const browsers: [setUp: string, copies: boolean][] = [
      ["", false],
      ["delete VideoFrame.prototype.rotation", true],
      ["globalThis.MediaStreamTrackProcessor = class { constructor() { throw 0 } }", true],
      ["globalThis.MediaStreamTrackProcessor = class { readable = new ReadableStream() }", true],
    ];
    for (const [setUp, copies] of browsers) {
      await open(`${countCopies}; ${setUp}; lab.track()`);
      await seesPlayer();
      // Either way, a resting model leaves frames to the patches.
      if (!setUp.includes("Processor")) {
        await page.evaluate("tracker.setIdle(true)");
        await wait("log.frames > log.modelFrames + 3");
      }
      assert.deepEqual(await page.evaluate("[copies > 0, log.problems]"), [copies, []], setUp);
      await page.context().close();
    }
  });

  it("finds a near player in a picture of half the size, at the same place", async () => {
    prefixWorker(`globalThis.widths = [];
      const copy = createImageBitmap;
      globalThis.createImageBitmap = (picture) => {
        if (!(picture instanceof ImageBitmap)) widths.push(picture.displayWidth ?? picture.width);
        return copy(picture);
      }`);
    await open("lab.track()");
    await seesPlayer();
    const first = await page.evaluate("tracker.pictureTransform(0)");
    await wait("log.modelFrames > 10");
    const later = await page.evaluate("tracker.pictureTransform(0)");
    const widths: number[] = await workers().camera.evaluate("widths");
    assert.deepEqual([widths[0], widths.at(-1), later.width], [640, 320, 640]);
    assert.ok(Math.abs(later.scale / first.scale - 1) < 0.15, `${first.scale}, ${later.scale}`);
  });

  it("goes on after its WebGL context is lost", async () => {
    prefixWorker(`const getContext = OffscreenCanvas.prototype.getContext;
      OffscreenCanvas.prototype.getContext = function (kind, settings) {
        const context = getContext.call(this, kind, settings);
        if (kind === "webgl2") globalThis.gl = context;
        return context;
      }`);
    await open("lab.track()");
    await seesPlayer();
    const replaced = workers().camera.waitForEvent("close");
    await workers().model.evaluate(`gl.getExtension("WEBGL_lose_context").loseContext()`);
    await replaced;
    await page.evaluate("log.seen[0] = 0");
    await seesPlayer();
    assert.deepEqual(await page.evaluate("log.problems"), []);
  });

  it("says that there is no WebGL, and turns the camera off", async () => {
    const noWebGl = (canvas: string) => `${canvas}.prototype.getContext = () => null`;
    prefixWorker(noWebGl("OffscreenCanvas"));
    await open(`${noWebGl("HTMLCanvasElement")}; lab.track()`);
    await wait(`log.problem === "no-webgl" && ${LIT_CAMERAS} === 0`);
  });

  it("runs in the page of an old browser, and keeps usage data at home", async () => {
    prefixWorker(`throw new Error("no modules in workers")`);
    await open(`delete HTMLVideoElement.prototype.requestVideoFrameCallback;
      delete globalThis.VideoFrame;
      delete globalThis.OffscreenCanvas;
      lab.track()`);
    await seesPlayer();
    assert.equal(await page.evaluate("tracker.path.thread"), "page");
    // Closing a landmarker makes it post what it has gathered, as it otherwise does every minute.
    await page.evaluate(`globalThis.posts = [];
      const guarded = fetch;
      globalThis.fetch = (url, init) => (posts.push(url), guarded(url, init));
      tracker.stop()`);
    await wait("posts.length > 0");
    await page.evaluate(`fetch("/assets.json").then(() => {})`);
    assert.deepEqual(requests.filter((url) => !url.includes(lab.url)), []);
  });

  it("leaves no worker and no camera after joining and leaving twenty times", async () => {
    await open();
    for (let round = 0; round < 20; round++) {
      // Leave at each stage: while asking for the camera, while the model starts, and in play.
      const started = round % 2 ? page.waitForEvent("worker") : undefined;
      await page.evaluate(round % 2 ? "lab.track()" : "lab.track(); tracker.stop()");
      await started;
      if (round === 1 || round === 19) await seesPlayer();
      await page.evaluate("tracker.stop()");
      await until("the workers' end", () => page.workers().length === 0);
    }
    await wait(`streams.length === 20 && ${LIT_CAMERAS} === 0`);
    assert.equal(page.workers().length, 0);
  });

  it("reports a broken download, mends it on a retry, and needs none on the next visit", async () => {
    const model = lab.files["/model"];
    lab.files["/model"] = { ...model, body: model.body.slice(0, 1000) };
    await open(`lab.track("demo")`);
    await wait(`log.problem === "download"`);
    lab.files["/model"] = model;
    await page.evaluate("log.progress.length = 0; tracker.retry()");
    await seesPlayer();
    const progress: number[] = await page.evaluate("log.progress");
    assert.deepEqual([progress[0], progress.at(-1)], [0, 1]);
    assert.equal(await page.evaluate("streams.length"), 0);

    await page.reload();
    await wait("globalThis.lab");
    lab.requested.length = 0;
    await page.evaluate("lab.downloadModel(lab.assets).then(() => {})");
    assert.deepEqual(lab.requested.filter((path) => ["/wasm", "/model"].includes(path)), []);
  });
});
