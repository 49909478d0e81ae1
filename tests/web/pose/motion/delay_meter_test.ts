import { describe, it } from "@std/testing/bdd";
import { DelayMeter } from "../../../../web/pose/motion/delay_meter.ts";
import { assertNear } from "../../../support/assert_near.ts";

/** The camera's 30 ms, the model's 40 and an interval of 50, less half a tick. */
const UNWAITED_MS = 30 + 40 + 50 - 8;

/** The delay after some frames, each with the offset between the two clocks and its wait. */
function delayAfter(count, frameAt) {
  const meter = new DelayMeter();
  return Array.from({ length: count }, (_, n) => {
    const { offsetMs = 7e8, waitMs = 0 } = frameAt(n);
    return meter.update({ stampMs: n * 50 + offsetMs, tookMs: 40 }, 50, n * 50 + waitMs + 40);
  }).at(-1);
}

describe("the delay of a pose", () => {
  it("counts the time that frames wait for the model, whatever the camera's clock", () => {
    assertNear(delayAfter(99, (n) => ({ waitMs: n % 3 * 15 })), UNWAITED_MS + 15, 2);
  });

  it("is not misled by a camera whose clock starts again, or runs slow", () => {
    for (const offsetMs of [-2500, 9e9]) {
      assertNear(delayAfter(60, (n) => n < 50 ? {} : { offsetMs }), UNWAITED_MS, 1);
    }
    assertNear(delayAfter(9000, (n) => ({ offsetMs: -n * 0.02 })), UNWAITED_MS, 1);
  });

  it("moves little for one stall", () => {
    assertNear(delayAfter(50, (n) => ({ waitMs: n === 49 ? 450 : 0 })), UNWAITED_MS, 10);
  });
});
