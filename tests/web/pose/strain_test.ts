import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { Strain } from "../../../web/pose/strain.ts";

function after(strain: Strain, frames: number, tookMs: number) {
  for (let frame = 0; frame < frames; frame++) strain.note(tookMs);
  return strain.isHigh;
}

describe("the strain on the model", () => {
  it("is not high for a few slow frames among quick ones", () => {
    const strain = new Strain();
    assert.deepEqual([after(strain, 3, 900), after(strain, 100, 15)], [false, false]);
  });

  it("is high within a second on a slow device, and stays so until there is time to spare", () => {
    const strain = new Strain();
    const answers = [after(strain, 12, 80), after(strain, 500, 30), after(strain, 100, 12)];
    assert.deepEqual(answers, [true, true, false]);
  });
});
