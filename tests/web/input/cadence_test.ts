import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { Cadence } from "../../../web/input/cadence.ts";

describe("the hands' cadence", () => {
  it("is 60 a second on any screen that is fast enough, and every frame on a slower one", () => {
    for (const hertz of [30, 59.94, 60, 75, 90, 120, 144, 240]) {
      const cadence = new Cadence();
      const frames = Array.from({ length: hertz * 10 }, (_, n) => n * 1000 / hertz + n % 3 / 2);
      const moves = frames.filter((atMs) => cadence.isDue(atMs)).length;
      assert.ok(Math.abs(moves - Math.min(hertz, 60) * 10) <= 2, `${moves} at ${hertz} Hz`);
    }
  });
});
