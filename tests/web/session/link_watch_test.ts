import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { LinkWatch, LOOK_MS } from "../../../web/session/link_watch.ts";

/** Whether the notice is up after each stretch of `[quality, seconds]`. */
function verdicts(stretches: ["good" | "poor" | "stalled", number][], everyMs = LOOK_MS) {
  const watch = new LinkWatch();
  let now = 0;
  return stretches.map(([quality, seconds]) => {
    let poor = false;
    for (const end = now + seconds * 1000; now < end; now += everyMs) {
      poor = watch.look(quality, now);
    }
    return poor;
  });
}

describe("the poor-connection notice", () => {
  it("ignores a blip, shows a lasting fault, and stays until the link is well", () => {
    const seen = verdicts([["poor", 2], ["good", 2], ["poor", 5], ["good", 0.5], ["good", 2]]);
    assert.deepEqual(seen, [false, false, true, true, false]);
  });

  it("shows a stall within a second", () => {
    assert.deepEqual(verdicts([["good", 1], ["stalled", 1]]), [false, true]);
  });

  it("does not blame the network for a page that is too busy to keep time", () => {
    assert.deepEqual(verdicts([["poor", 30]], LOOK_MS * 1.5), [false]);
  });
});
