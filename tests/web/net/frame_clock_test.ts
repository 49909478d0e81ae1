import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Cadence } from "../../../web/input/cadence.ts";
import { FrameClock } from "../../../web/net/frame_clock.ts";

/** The true time and the clock's, in each frame of ten seconds that follow two for settling. */
function run(hertz: number, stepMs: number) {
  let trueMs = 0;
  const clock = new FrameClock(() => stepMs ? Math.floor(trueMs / stepMs) * stepMs : trueMs);
  return Array.from({ length: hertz * 12 }, (_, frame) => {
    trueMs = 1234.5 + frame * 1000 / hertz;
    return { trueMs, frameMs: clock.startFrame(), nowMs: clock.now() };
  }).slice(hertz * 2);
}

describe("the frame clock", () => {
  it("is the timer itself where that is exact", () => {
    for (const { trueMs, frameMs, nowMs } of run(60, 0)) {
      assert.deepEqual([frameMs, nowMs], [trueMs, trueMs]);
    }
  });

  for (const hertz of [30, 60, 75, 144]) {
    it(`moves in every frame at ${hertz} Hz, within two frames of the truth, by a 100 ms timer`, () => {
      const frames = run(hertz, 100);
      frames.forEach(({ trueMs, frameMs, nowMs }, index) => {
        assert.ok(Math.abs(frameMs - trueMs) < 2000 / hertz, `${frameMs} at ${trueMs}`);
        assert.ok(index === 0 || frameMs > frames[index - 1].frameMs, `still at ${trueMs}`);
        assert.equal(nowMs, frameMs);
      });
    });
  }

  it("lets hands be played sixty times a second by that timer", () => {
    const cadence = new Cadence();
    assert.equal(run(60, 100).filter(({ frameMs }) => cadence.isDue(frameMs)).length, 600);
  });

  it("follows the timer through a hidden tab, and keeps its pace afterwards", () => {
    let reading = 0;
    const clock = new FrameClock(() => reading);
    clock.startFrame();
    reading = 60_000;
    assert.deepEqual([clock.now(), clock.startFrame()], [60_000, 60_000]);
    assert.equal(Math.round(clock.startFrame()), 60_017);
  });
});
