import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import type { Shot } from "../../../../web/pose/camera/shot.ts";
import type { Detector } from "../../../../web/pose/model/detector.ts";
import { Pipeline } from "../../../../web/pose/model/pipeline.ts";
import { landmarksOf } from "../../../support/camera/drawn_landmarks.ts";
import { FakeClock } from "../../../support/fake_clock.ts";
import { dancerAt, halvedFigures } from "../../../support/camera/figure_video.ts";

const DANCER = dancerAt(0);
const PIXELS = halvedFigures([DANCER]);

/** A camera that gives a frame every 30 ms, and a model that takes `tookMs` for one. */
function device(tookMs: number) {
  const clock = new FakeClock();
  const log = { modelled: [] as number[], glimpsed: [] as number[], openFrames: 0 };
  const sightings = [{ landmarks: landmarksOf(DANCER), occupant: 1 }];
  const detector = {
    async detect(_: ImageBitmap, picture: unknown, stampMs: number) {
      log.modelled.push(stampMs);
      await new Promise<void>((resolve) => clock.after(tookMs, resolve));
      return { picture, stampMs, sightings, tookMs };
    },
    close() {},
  } as Detector;
  const pipeline = new Pipeline(detector, clock, ({ stampMs }) => log.glimpsed.push(stampMs));
  let nowMs = 0;
  async function pass(ms: number, hasFrames = true) {
    for (const endMs = nowMs + ms; nowMs < endMs; nowMs += 10) {
      if (hasFrames && nowMs % 30 === 0) {
        log.openFrames++;
        pipeline.take({
          stampMs: nowMs,
          size: { width: 640, height: 480 },
          half: () => PIXELS,
          bitmap: () => Promise.resolve({}),
          close: () => void log.openFrames--,
        } as Shot, 0);
      }
      for (let turn = 0; turn < 20; turn++) await null;
      await clock.advance(10);
      for (let turn = 0; turn < 20; turn++) await null;
    }
  }
  const keepAsking = async () => {
    while (await pipeline.detectNext());
  };
  return { pipeline, log, pass, keepAsking };
}

describe("a frame's way to the model", () => {
  it("gives a slow model only the newest frame, and the patches every one", async () => {
    const { pipeline, log, pass, keepAsking } = device(86);
    keepAsking();
    await pass(590);
    assert.deepEqual(log.modelled, [0, 60, 150, 240, 330, 420, 510]);
    assert.deepEqual(log.glimpsed.slice(-6), [420, 450, 480, 510, 540, 570]);
    pipeline.close();
    assert.equal(log.openFrames, 0);
  });

  it("follows no patches beside a quick model, until that rests in the lobby", async () => {
    const { pipeline, log, pass, keepAsking } = device(10);
    keepAsking();
    await pass(3000);
    log.modelled.length = log.glimpsed.length = 0;
    await pass(900);
    assert.deepEqual([log.modelled.length, log.glimpsed.length], [30, 0]);
    pipeline.direct({ isIdle: true });
    await pass(3000);
    log.modelled.length = log.glimpsed.length = 0;
    await pass(900);
    assert.deepEqual([log.modelled.length, log.glimpsed.length], [9, 30]);
  });

  it("answers with nothing when no frame comes, and then wants none", async () => {
    const { pipeline, pass } = device(10);
    const answer = pipeline.detectNext();
    assert.equal(pipeline.isAsked, true);
    await pass(1100, false);
    assert.deepEqual([await answer, pipeline.isAsked], [null, false]);
  });
});
