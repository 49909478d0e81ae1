import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { EventGate } from "../../../../web/net/prediction/event_gate.ts";

const HIT = { kind: "hit", id: 0, other: -1, slot: 0, time: 0.5, tick: 100 };
const timeline = { first: 0, at: (tick) => ({ events: tick === HIT.tick ? [HIT] : [] }) };

function drawAt(gate, ...ticks) {
  const due = [];
  for (const tick of ticks) gate.collect(timeline, tick, () => tick, due);
  return due;
}

describe("the event gate", () => {
  it("shows nothing again when the clock is set back after a stall", () => {
    assert.deepEqual(drawAt(new EventGate(), 100, 155, 135), [HIT]);
  });

  it("shows nothing again after a gap between frames", () => {
    const gate = new EventGate();
    assert.deepEqual(drawAt(gate, 100), [HIT]);
    gate.closeTo(95);
    assert.deepEqual(drawAt(gate, 131), []);
  });
});
